// Shuffled k-fold cross-validation indices, with the remainder spread over the first folds.
const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

function shuffle(items: number[]): number[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

function arraySplit(items: number[], k: number): number[][] {
  const parts: number[][] = [];
  let start = 0;
  for (let f = 0; f < k; f++) {
    const size = Math.floor(items.length / k) + (f < items.length % k ? 1 : 0);
    parts.push(items.slice(start, start + size));
    start += size;
  }
  return parts;
}

function run({ rows, k }: { rows: number; k: number }) {
  const parts = arraySplit(shuffle(arange(rows)), k);
  return { folds: parts.map((test, f) => ({ train: parts.filter((_, g) => g !== f).flat(), test })) };
}

export default { name: "kfold-array-split", version: "1", operations: { "split.kFold": { run } } };
