// Random oversampling and undersampling, to give every class the same count.
type Label = string | number;

const below = (n: number): number => Math.floor(Math.random() * n);

function run({ y, method }: { y: Label[]; method: string }) {
  const groups = [...Map.groupBy(y.keys(), (i) => y[i]).values()];
  const sizes = groups.map((group) => group.length);
  const target = method === "oversample" ? Math.max(...sizes) : Math.min(...sizes);
  const sample: number[] = [];
  for (const group of groups) {
    const chosen = [...group];
    while (chosen.length < target) chosen.push(group[below(group.length)]);
    while (chosen.length > target) chosen.splice(below(chosen.length), 1);
    sample.push(...chosen);
  }
  return { sample };
}

export default { name: "resample-random-rows", version: "1", operations: { "balance.resample": { run } } };
