// Polynomial regression: normal equations from sums of powers, then Gaussian elimination.
type Input = { x: number[]; y: number[]; degree: number; queries: number[] };

function run({ x, y, degree, queries }: Input) {
  const size = degree + 1;
  const a: number[][] = [];
  for (let i = 0; i < size; i++) {
    const row: number[] = [];
    for (let j = 0; j < size; j++) row.push(x.reduce((s, v) => s + v ** (i + j), 0));
    row.push(x.reduce((s, v, r) => s + y[r] * v ** i, 0));
    a.push(row);
  }
  for (let i = 0; i < size; i++) {
    let best = i;
    for (let r = i + 1; r < size; r++) if (Math.abs(a[r][i]) > Math.abs(a[best][i])) best = r;
    [a[i], a[best]] = [a[best], a[i]];
    for (let r = i + 1; r < size; r++) {
      const ratio = a[r][i] / a[i][i];
      for (let c = i; c <= size; c++) a[r][c] -= ratio * a[i][c];
    }
  }
  const coefficients = new Array<number>(size).fill(0);
  for (let i = size - 1; i >= 0; i--) {
    let rest = a[i][size];
    for (let j = i + 1; j < size; j++) rest -= a[i][j] * coefficients[j];
    coefficients[i] = rest / a[i][i];
  }
  const predictions = queries.map((q) => coefficients.reduceRight((value, c) => value * q + c, 0));
  return { predictions, coefficients };
}

export default { name: "polynomial-power-sums", version: "1", operations: { "polynomial.fit": { run } } };
