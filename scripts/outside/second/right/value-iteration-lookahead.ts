// Value iteration with a one-step lookahead and a greedy policy.
type Input = { transitions: number[][][]; rewards: number[][]; discount: number; sweeps?: number };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));

const THETA = 1e-10;

function run({ transitions: P, rewards: R, discount: gamma, sweeps }: Input) {
  const lookahead = (s: number, V: number[]): number[] => P[s].map((p, a) => R[s][a] + gamma * dot(p, V));
  let V = zeros(P.length);
  for (let sweep = 0; sweep < (sweeps ?? 1000000); sweep++) {
    const next = V.map((_, s) => Math.max(...lookahead(s, V)));
    const delta = Math.max(...next.map((v, s) => Math.abs(v - V[s])));
    V = next;
    if (delta < THETA) break;
  }
  return { values: V, policy: V.map((_, s) => argmax(lookahead(s, V))) };
}

export default {
  name: "value-iteration-lookahead",
  version: "1",
  operations: { "valueIteration.solve": { accepts: ["sweeps"], run } },
};
