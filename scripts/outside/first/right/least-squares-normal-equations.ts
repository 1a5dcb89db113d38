// Linear regression by the normal equations, solved by Gauss-Jordan elimination with partial pivoting.
interface Input {
  x: number[][];
  y: number[];
  queries: number[][];
  intercept?: boolean;
}

function solve(a: number[][], b: number[]): number[] {
  const n = b.length;
  const m = a.map((row, i) => [...row, b[i]]);
  for (let col = 0; col < n; col++) {
    let pivot = col;
    for (let r = col + 1; r < n; r++) {
      if (Math.abs(m[r][col]) > Math.abs(m[pivot][col])) pivot = r;
    }
    if (m[pivot][col] === 0) throw new Error("The matrix is singular");
    [m[col], m[pivot]] = [m[pivot], m[col]];
    const lead = m[col][col];
    for (let c = col; c <= n; c++) m[col][c] /= lead;
    for (let r = 0; r < n; r++) {
      if (r === col) continue;
      const factor = m[r][col];
      for (let c = col; c <= n; c++) m[r][c] -= factor * m[col][c];
    }
  }
  return m.map((row) => row[n]);
}

function run(input: Input) {
  const intercept = input.intercept ?? true;
  const design = input.x.map((row) => (intercept ? [1, ...row] : row));
  const p = design[0].length;
  const xtx = Array.from({ length: p }, () => new Array<number>(p).fill(0));
  const xty = new Array<number>(p).fill(0);
  design.forEach((row, i) => {
    for (let j = 0; j < p; j++) {
      xty[j] += row[j] * input.y[i];
      for (let k = 0; k < p; k++) xtx[j][k] += row[j] * row[k];
    }
  });
  const beta = solve(xtx, xty);
  const bias = intercept ? beta[0] : 0;
  const weights = intercept ? beta.slice(1) : beta;
  const predictions = input.queries.map((q) => bias + q.reduce((s, v, j) => s + v * weights[j], 0));
  return { predictions, weights, bias };
}

export default {
  name: "least-squares-normal-equations",
  version: "1",
  operations: { "leastSquares.fit": { accepts: ["intercept"], run } },
};
