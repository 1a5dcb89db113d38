// Gaussian naive Bayes: separate by class, summarise each column, multiply the densities.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; queries: number[][] };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function stdev(numbers: number[]): number {
  const avg = mean(numbers);
  return Math.sqrt(sum(numbers.map((v) => (v - avg) ** 2)) / (numbers.length - 1));
}

function calculateProbability(v: number, avg: number, sd: number): number {
  const exponent = Math.exp(-((v - avg) ** 2) / (2 * sd ** 2));
  return exponent / (Math.sqrt(2 * Math.PI) * sd);
}

function run({ x, y, queries }: Input) {
  const separated = Map.groupBy(x, (_, i) => y[i]);
  const summaries = [...separated].map(([label, rows]) => ({
    label,
    count: rows.length,
    columns: transpose(rows).map((column) => ({ avg: mean(column), sd: stdev(column) })),
  }));
  const predictions = queries.map((row) => {
    const scores = summaries.map(({ count, columns }) => {
      let probability = count / x.length;
      for (const [j, { avg, sd }] of columns.entries()) probability *= calculateProbability(row[j], avg, sd);
      return probability;
    });
    return summaries[argmax(scores)].label;
  });
  return { predictions };
}

export default {
  name: "gaussian-nb-summarize-by-class",
  version: "1",
  operations: { "gaussianBayes.fit": { conventions: { variance: "sample", varianceFloor: 0 }, run } },
};
