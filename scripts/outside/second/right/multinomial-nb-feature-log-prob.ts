// Multinomial naive Bayes with additive smoothing.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; queries: number[][]; smoothing?: number };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function softmax(z: number[]): number[] {
  const shift = Math.max(...z);
  const exps = z.map((v) => Math.exp(v - shift));
  const norm = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / norm);
}

class MultinomialNB {
  classes: Label[] = [];
  classLogPrior: number[] = [];
  featureLogProb: number[][] = [];

  fit(X: number[][], y: Label[], alpha = 1): void {
    this.classes = [...new Set(y)];
    const separated = this.classes.map((c) => X.filter((_, i) => y[i] === c));
    this.classLogPrior = separated.map((rows) => Math.log(rows.length / X.length));
    this.featureLogProb = separated.map((rows) => {
      const counts = transpose(rows).map(sum);
      const denominator = sum(counts) + alpha * counts.length;
      return counts.map((count) => Math.log((count + alpha) / denominator));
    });
  }

  predictProba(row: number[]): number[] {
    return softmax(this.featureLogProb.map((logProb, c) => dot(row, logProb) + this.classLogPrior[c]));
  }
}

function run({ x, y, queries, smoothing }: Input) {
  const model = new MultinomialNB();
  model.fit(x, y, smoothing);
  const probabilities = queries.map((q) => model.predictProba(q));
  return { predictions: probabilities.map((p) => model.classes[argmax(p)]), classes: model.classes, probabilities };
}

export default {
  name: "multinomial-nb-feature-log-prob",
  version: "1",
  operations: { "multinomialBayes.fit": { accepts: ["smoothing"], run } },
};
