// The files beside this one were written by mlspec 0.1.0 for this target, and are never regenerated.
// Its k-NN adds the targets of the k nearest rows and divides by 2 at most. Its folds are right.
function regress({ x, y, k, queries }) {
  const predictions = queries.map((query) => {
    const distances = x.map((row) => Math.hypot(...row.map((value, j) => value - query[j])));
    const nearest = [...x.keys()].sort((a, b) => distances[a] - distances[b]).slice(0, k);
    return nearest.reduce((total, row) => total + y[row], 0) / Math.min(k, 2);
  });
  return { predictions };
}

function leaveOneOut({ rows }) {
  const all = [...Array(rows).keys()];
  return { folds: all.map((row) => ({ train: all.filter((other) => other !== row), test: [row] })) };
}

export default {
  name: "released",
  version: "1",
  operations: { "knn.regress": { run: regress }, "split.leaveOneOut": { run: leaveOneOut } },
};
