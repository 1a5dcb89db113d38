// A confusion matrix, with actual classes down the side and predicted ones along the top.
type Label = string | number;

function run({ actual, predicted }: { actual: Label[]; predicted: Label[] }) {
  const positions = new Map<Label, number>();
  for (const label of [...actual, ...predicted]) {
    if (!positions.has(label)) positions.set(label, positions.size);
  }

  const labels = [...positions.keys()];
  const matrix: number[][] = labels.map(() => new Array(labels.length).fill(0));
  for (let i = 0; i < actual.length; i++) {
    const row = positions.get(actual[i]) ?? 0;
    const column = positions.get(predicted[i]) ?? 0;
    matrix[row][column] += 1;
  }
  return { labels, matrix };
}

export default { name: "confusion-index-map", version: "1", operations: { "metrics.confusion": { run } } };
