// Multinomial naive Bayes over word counts, in log space.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; queries: number[][]; smoothing?: number };

function run({ x, y, queries, smoothing = 1 }: Input) {
  const classes = [...new Set(y)];
  const vocabulary = x[0].length;
  const logPriors: number[] = [];
  const logLikelihoods: number[][] = [];
  for (const label of classes) {
    const counts = new Array<number>(vocabulary).fill(0);
    let documents = 0;
    for (let i = 0; i < x.length; i++) {
      if (y[i] !== label) continue;
      documents++;
      for (let w = 0; w < vocabulary; w++) counts[w] += x[i][w];
    }
    const words = counts.reduce((a, b) => a + b, 0);
    logPriors.push(Math.log(documents / x.length));
    logLikelihoods.push(counts.map((count) => Math.log((count + smoothing) / (words + smoothing * vocabulary))));
  }
  const predictions = queries.map((query) => {
    const scores = logPriors.map((prior, c) => query.reduce((s, n, w) => s + n * logLikelihoods[c][w], prior));
    return classes[scores.indexOf(Math.max(...scores))];
  });
  return { predictions };
}

export default {
  name: "multinomial-bayes-logs",
  version: "1",
  operations: { "multinomialBayes.fit": { accepts: ["smoothing"], run } },
};
