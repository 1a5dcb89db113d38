// A forest of regression trees, each grown on a bootstrap sample.
type Input = { x: number[][]; y: number[]; queries: number[][]; trees: number } & Options;
type Options = { maxDepth?: number; seed?: number; bootstrap?: boolean; maxSamples?: number };

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function defaultRng(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

type Tree = number | { feature: number; threshold: number; left: Tree; right: Tree };

function rss(values: number[]): number {
  const centre = mean(values);
  return values.reduce((total, v) => total + (v - centre) ** 2, 0);
}

function buildTree(X: number[][], y: number[], depth: number): Tree {
  if (depth === 0 || y.every((v) => v === y[0])) return mean(y);
  let best = { feature: -1, threshold: 0, cost: Infinity };
  for (let feature = 0; feature < X[0].length; feature++) {
    const unique = [...new Set(X.map((row) => row[feature]))].sort((a, b) => a - b);
    for (let t = 1; t < unique.length; t++) {
      const threshold = (unique[t - 1] + unique[t]) / 2;
      const yLeft = y.filter((_, i) => X[i][feature] <= threshold);
      const yRight = y.filter((_, i) => X[i][feature] > threshold);
      const cost = rss(yLeft) + rss(yRight);
      if (cost < best.cost) best = { feature, threshold, cost };
    }
  }
  if (best.feature < 0) return mean(y);
  const mask = X.map((row) => row[best.feature] <= best.threshold);
  const branch = (side: boolean): Tree =>
    buildTree(
      X.filter((_, i) => mask[i] === side),
      y.filter((_, i) => mask[i] === side),
      depth - 1,
    );
  return { feature: best.feature, threshold: best.threshold, left: branch(true), right: branch(false) };
}

function predictRow(tree: Tree, row: number[]): number {
  if (typeof tree === "number") return tree;
  return predictRow(row[tree.feature] <= tree.threshold ? tree.left : tree.right, row);
}

function run({ x, y, queries, trees, maxDepth = Infinity, seed = 0, bootstrap = true, maxSamples = 1 }: Input) {
  const random = defaultRng(seed);
  const n = x.length;
  const size = Math.max(1, Math.round(n * maxSamples));
  const draw = (): number[] => arange(size).map(() => Math.floor(random() * n));
  const samples = arange(trees).map(() => (bootstrap ? draw() : arange(n)));
  const forest = samples.map((idxs) =>
    buildTree(
      idxs.map((i) => x[i]),
      idxs.map((i) => y[i]),
      maxDepth,
    ),
  );
  const members = forest.map((tree) => queries.map((q) => predictRow(tree, q)));
  return { predictions: transpose(members).map(mean), members, samples };
}

export default {
  name: "bagged-trees-bootstrap-mean",
  version: "1",
  operations: { "forest.regress": { accepts: ["maxDepth", "seed", "bootstrap", "maxSamples"], run } },
};
