// Rates from the four cells of a two-class confusion matrix, where 0/0 counts as 0.
type Label = string | number;
type Input = { actual: Label[]; predicted: Label[]; positive: Label };

const ratio = (top: number, bottom: number): number => (bottom === 0 ? 0 : top / bottom);

function run({ actual, predicted, positive }: Input) {
  const cell = (truth: boolean, guess: boolean): number =>
    actual.filter((label, i) => (label === positive) === truth && (predicted[i] === positive) === guess).length;
  const tp = cell(true, true);
  const tn = cell(false, false);
  const fp = cell(false, true);
  const fn = cell(true, false);
  return {
    accuracy: ratio(tp + tn, actual.length),
    precision: ratio(tp, tp + fp),
    recall: ratio(tp, tp + fn),
    specificity: ratio(tn, tn + fp),
    f1: ratio(2 * tp, 2 * tp + fp + fn),
  };
}

export default { name: "metrics-binary-guarded", version: "1", operations: { "metrics.binary": { run } } };
