// A confusion matrix, with true classes as rows and predicted classes as columns.
type Label = string | number;
type Input = { actual: Label[]; predicted: Label[] };

const zeros = (n: number): number[] => new Array<number>(n).fill(0);

function unique(values: Label[]): Label[] {
  return [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
}

function run({ actual, predicted }: Input) {
  const labels = unique([...actual, ...predicted]);
  const matrix = labels.map(() => zeros(labels.length));
  for (let i = 0; i < actual.length; i++) {
    const row = labels.indexOf(actual[i]);
    const col = labels.indexOf(predicted[i]);
    matrix[row][col] += 1;
  }
  return { labels, matrix };
}

export default { name: "confusion-matrix-add-at", version: "1", operations: { "metrics.confusion": { run } } };
