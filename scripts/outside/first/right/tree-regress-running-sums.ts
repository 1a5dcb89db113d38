// A regression tree that scans each sorted column with running sums.
type Tree = number | { feature: number; threshold: number; left: Tree; right: Tree };
type Input = { x: number[][]; y: number[]; queries: number[][]; maxDepth?: number };

function grow(x: number[][], y: number[], ids: number[], levels: number): Tree {
  const n = ids.length;
  const mean = ids.reduce((s, i) => s + y[i], 0) / n;
  if (levels === 0 || ids.every((i) => y[i] === y[ids[0]])) return mean;
  let best = { gain: -1, feature: -1, threshold: 0 };
  for (let feature = 0; feature < x[0].length; feature++) {
    const order = ids.toSorted((a, b) => x[a][feature] - x[b][feature]);
    let leftSum = 0;
    for (let size = 1; size < n; size++) {
      leftSum += y[order[size - 1]] - mean;
      const below = x[order[size - 1]][feature];
      const above = x[order[size]][feature];
      if (below === above) continue;
      const gain = leftSum ** 2 / size + leftSum ** 2 / (n - size);
      if (gain > best.gain) best = { gain, feature, threshold: (below + above) / 2 };
    }
  }
  if (best.feature < 0) return mean;
  const { feature, threshold } = best;
  const left = ids.filter((i) => x[i][feature] <= threshold);
  const right = ids.filter((i) => x[i][feature] > threshold);
  return { feature, threshold, left: grow(x, y, left, levels - 1), right: grow(x, y, right, levels - 1) };
}

function run({ x, y, queries, maxDepth }: Input) {
  const root = grow(x, y, [...x.keys()], maxDepth ?? Infinity);
  const predictions = queries.map((query) => {
    let node = root;
    while (typeof node !== "number") node = query[node.feature] <= node.threshold ? node.left : node.right;
    return node;
  });
  return { predictions };
}

export default {
  name: "tree-regress-running-sums",
  version: "1",
  operations: { "tree.regress": { accepts: ["maxDepth"], run } },
};
