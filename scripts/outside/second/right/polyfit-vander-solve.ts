// Polynomial regression: a Vandermonde matrix and the normal equations.
type Input = { x: number[]; y: number[]; degree: number; queries: number[] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function matmul(A: number[][], B: number[][]): number[][] {
  return A.map((row) => B[0].map((_, j) => row.reduce((total, v, k) => total + v * B[k][j], 0)));
}

function solve(A: number[][], b: number[]): number[] {
  const size = b.length;
  const M = A.map((row, i) => [...row, b[i]]);
  for (let col = 0; col < size; col++) {
    let pivot = col;
    for (let r = col + 1; r < size; r++) if (Math.abs(M[r][col]) > Math.abs(M[pivot][col])) pivot = r;
    [M[col], M[pivot]] = [M[pivot], M[col]];
    for (let r = col + 1; r < size; r++) {
      const factor = M[r][col] / M[col][col];
      for (let c = col; c <= size; c++) M[r][c] -= factor * M[col][c];
    }
  }
  const solution = new Array<number>(size).fill(0);
  for (let r = size - 1; r >= 0; r--) {
    let rest = M[r][size];
    for (let c = r + 1; c < size; c++) rest -= M[r][c] * solution[c];
    solution[r] = rest / M[r][r];
  }
  return solution;
}

function vander(x: number[], degree: number): number[][] {
  return x.map((v) => Array.from({ length: degree + 1 }, (_, power) => v ** power));
}

function polyval(coefficients: number[], v: number): number {
  return coefficients.reduceRight((acc, c) => acc * v + c, 0);
}

function run({ x, y, degree, queries }: Input) {
  const V = vander(x, degree);
  const Vt = transpose(V);
  const coefficients = solve(
    matmul(Vt, V),
    Vt.map((row) => dot(row, y)),
  );
  return { predictions: queries.map((q) => polyval(coefficients, q)), coefficients };
}

export default { name: "polyfit-vander-solve", version: "1", operations: { "polynomial.fit": { run } } };
