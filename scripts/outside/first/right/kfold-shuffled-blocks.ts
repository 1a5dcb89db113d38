// k-fold cross-validation: shuffle, then cut into blocks, of which the first few take one more row.
type Fold = { train: number[]; test: number[] };

function run({ rows, k, seed = 42 }: { rows: number; k: number; seed?: number }) {
  let state = (seed % 2147483646) + 1;
  const order = Array.from({ length: rows }, (_, i) => i);
  for (let i = rows - 1; i > 0; i--) {
    state = (state * 48271) % 2147483647;
    const j = state % (i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  const folds: Fold[] = [];
  let start = 0;
  for (let f = 0; f < k; f++) {
    const end = start + Math.floor(rows / k) + (f < rows % k ? 1 : 0);
    folds.push({ test: order.slice(start, end), train: [...order.slice(0, start), ...order.slice(end)] });
    start = end;
  }
  return { folds };
}

export default {
  name: "kfold-shuffled-blocks",
  version: "1",
  operations: { "split.kFold": { accepts: ["seed"], run } },
};
