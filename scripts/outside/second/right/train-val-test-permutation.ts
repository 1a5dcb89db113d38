// A train, validation and test split cut from one seeded permutation.
type Input = { rows: number; testPercent: number; validationPercent?: number; seed?: number };

const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

function defaultRng(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function permutation(n: number, random: () => number): number[] {
  const indices = arange(n);
  for (let i = n - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [indices[i], indices[j]] = [indices[j], indices[i]];
  }
  return indices;
}

function run({ rows, testPercent, validationPercent = 0, seed }: Input) {
  const shuffled = permutation(rows, seed === undefined ? Math.random : defaultRng(seed));
  const nTest = Math.floor((rows * testPercent) / 100);
  const nVal = Math.floor((rows * validationPercent) / 100);
  return {
    test: shuffled.slice(0, nTest),
    validation: shuffled.slice(nTest, nTest + nVal),
    train: shuffled.slice(nTest + nVal),
  };
}

export default {
  name: "train-val-test-permutation",
  version: "1",
  operations: { "split.holdout": { accepts: ["seed", "validationPercent"], run } },
};
