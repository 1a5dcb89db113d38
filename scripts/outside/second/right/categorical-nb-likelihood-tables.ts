// Categorical naive Bayes from frequency tables, with Laplace smoothing.
type Label = string | number;
type Input = { x: string[][]; y: Label[]; queries: string[][]; smoothing?: number };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));

function valueCounts(values: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const v of values) counts.set(v, (counts.get(v) ?? 0) + 1);
  return counts;
}

function run({ x, y, queries, smoothing }: Input) {
  const alpha = smoothing ?? 1;
  const classes = [...new Set(y)];
  const nLevels = x[0].map((_, j) => new Set(x.map((row) => row[j])).size);
  const model = classes.map((c) => {
    const rows = x.filter((_, i) => y[i] === c);
    return { size: rows.length, tables: nLevels.map((_, j) => valueCounts(rows.map((row) => row[j]))) };
  });
  const probabilities = queries.map((query) => {
    const joint = model.map(({ size, tables }) =>
      query.reduce((p, v, j) => (p * ((tables[j].get(v) ?? 0) + alpha)) / (size + alpha * nLevels[j]), size / x.length),
    );
    const evidence = sum(joint);
    return joint.map((p) => (evidence > 0 ? p / evidence : 1 / classes.length));
  });
  return { predictions: probabilities.map((p) => classes[argmax(p)]), classes, probabilities };
}

export default {
  name: "categorical-nb-likelihood-tables",
  version: "1",
  operations: { "categoricalBayes.fit": { accepts: ["smoothing"], run } },
};
