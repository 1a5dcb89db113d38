// Leave-one-out cross-validation.
interface Fold {
  train: number[];
  test: number[];
}

function allExcept(rows: number, held: number): number[] {
  const kept: number[] = [];
  for (let i = 0; i < rows; i++) {
    if (i !== held) kept.push(i);
  }
  return kept;
}

function run({ rows }: { rows: number }) {
  const folds: Fold[] = [];
  for (let held = 0; held < rows; held++) folds.push({ train: allExcept(rows, held), test: [held] });
  return { folds };
}

export default { name: "leave-one-out-loops", version: "1", operations: { "split.leaveOneOut": { run } } };
