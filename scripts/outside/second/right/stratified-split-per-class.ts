// A stratified train and test split that shuffles and cuts each class in turn.
type Label = string | number;
const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

function shuffle(items: number[]): number[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

function run({ y, testPercent }: { y: Label[]; testPercent: number }) {
  const train: number[] = [];
  const test: number[] = [];
  for (const c of new Set(y)) {
    const idx = shuffle(arange(y.length).filter((i) => y[i] === c));
    const nTest = Math.round((idx.length * testPercent) / 100);
    test.push(...idx.slice(0, nTest));
    train.push(...idx.slice(nTest));
  }
  return { train, test };
}

export default { name: "stratified-split-per-class", version: "1", operations: { "split.stratified": { run } } };
