// A soft-margin linear SVM by batch subgradient descent with a decaying step.
type Input = { x: number[][]; y: number[]; c: number; queries: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const zeros = (n: number): number[] => new Array<number>(n).fill(0);

function fit(X: number[][], y: number[], C: number, epochs = 20000): { w: number[]; b: number } {
  let w = zeros(X[0].length);
  let b = 0;
  let best = { w, b, cost: Infinity };
  for (let t = 1; t <= epochs; t++) {
    const dw = [...w];
    let db = 0;
    let cost = 0.5 * dot(w, w);
    for (let i = 0; i < X.length; i++) {
      const margin = y[i] * (dot(w, X[i]) + b);
      if (margin >= 1) continue;
      cost += C * (1 - margin);
      for (let j = 0; j < w.length; j++) dw[j] -= C * y[i] * X[i][j];
      db -= C * y[i];
    }
    if (cost < best.cost) best = { w, b, cost };
    const lr = 1 / t;
    w = w.map((wj, j) => wj - lr * dw[j]);
    b -= lr * db;
  }
  return best;
}

function run({ x, y, c, queries }: Input) {
  const { w, b } = fit(x, y, c);
  return { predictions: queries.map((q) => (dot(w, q) + b >= 0 ? 1 : -1)), weights: w, bias: b };
}

export default { name: "svm-hinge-subgradient", version: "1", operations: { "svm.fit": { run } } };
