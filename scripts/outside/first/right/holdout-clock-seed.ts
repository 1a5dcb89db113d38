// A shuffled train, validation and test split, in which a seed of 0 means "seed from the clock".
type Input = { rows: number; testPercent: number; validationPercent?: number; seed?: number };

function generator(seed: number): () => number {
  let state = (seed === 0 ? Date.now() : seed) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function run({ rows, testPercent, validationPercent = 0, seed = 0 }: Input) {
  const random = generator(seed);
  const order = Array.from({ length: rows }, (_, i) => i);
  for (let i = rows - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [order[i], order[j]] = [order[j], order[i]];
  }
  const testSize = Math.round((rows * testPercent) / 100);
  const validationSize = Math.round((rows * validationPercent) / 100);
  return {
    test: order.slice(0, testSize),
    validation: order.slice(testSize, testSize + validationSize),
    train: order.slice(testSize + validationSize),
  };
}

export default {
  name: "holdout-clock-seed",
  version: "1",
  operations: { "split.holdout": { accepts: ["seed", "validationPercent"], run } },
};
