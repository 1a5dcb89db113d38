// A stratified split: shuffle each class, and send a rounded share of it to the test part.
type Label = string | number;

function shuffle(items: number[]): void {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
}

function run({ y, testPercent }: { y: Label[]; testPercent: number }) {
  const train: number[] = [];
  const test: number[] = [];
  for (const members of Map.groupBy(y.keys(), (i) => y[i]).values()) {
    shuffle(members);
    const size = Math.round((members.length * testPercent) / 100);
    test.push(...members.slice(0, size));
    train.push(...members.slice(size));
  }
  return { train, test };
}

export default { name: "stratified-per-class", version: "1", operations: { "split.stratified": { run } } };
