// Value iteration, until no value changes by more than a small threshold.
type Input = { transitions: number[][][]; rewards: number[][]; discount: number; sweeps?: number };

const THETA = 1e-8;

function run({ transitions, rewards, discount, sweeps = 1_000_000 }: Input) {
  let values = rewards.map(() => 0);
  const actionValues = (s: number): number[] =>
    rewards[s].map((reward, a) => reward + discount * transitions[s][a].reduce((sum, p, t) => sum + p * values[t], 0));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const next = values.map((_, s) => Math.max(...actionValues(s)));
    const delta = Math.max(...next.map((v, s) => Math.abs(v - values[s])));
    values = next;
    if (delta < THETA) break;
  }
  const policy = values.map((_, s) => {
    const q = actionValues(s);
    return q.indexOf(Math.max(...q));
  });
  return { values, policy };
}

export default {
  name: "value-iteration-threshold",
  version: "1",
  operations: { "valueIteration.solve": { accepts: ["sweeps"], run } },
};
