// Random oversampling and undersampling of the classes.
type Label = string | number;
type Input = { y: Label[]; method: "oversample" | "undersample" };

const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

function shuffle(items: number[]): number[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

function choice(items: number[], size: number, replace: boolean): number[] {
  if (!replace) return shuffle([...items]).slice(0, size);
  return Array.from({ length: size }, () => items[Math.floor(Math.random() * items.length)]);
}

function run({ y, method }: Input) {
  const groups = [...new Set(y)].map((c) => arange(y.length).filter((i) => y[i] === c));
  const counts = groups.map((group) => group.length);
  const sample = groups.flatMap((group) => {
    if (method === "undersample") return choice(group, Math.min(...counts), false);
    return [...group, ...choice(group, Math.max(...counts) - group.length, true)];
  });
  return { sample };
}

export default { name: "oversample-undersample-choice", version: "1", operations: { "balance.resample": { run } } };
