import type { BinaryMetricsInput, ConfusionInput, ConfusionOutput } from "../../contract/evaluation/metrics.js";
import type { Label } from "../../core/fields.js";
import {
  type BinaryMetrics,
  binaryOutcomes,
  confusionMatrix,
  type MulticlassMetrics,
  metricsOfOutcomes,
  multiclassMetrics,
  type Outcomes,
} from "../../reference/evaluation/metrics.js";

export function withOutcomes(change: (outcomes: Outcomes) => Partial<BinaryMetrics>) {
  return ({ actual, predicted, positive }: BinaryMetricsInput): BinaryMetrics => {
    const outcomes = binaryOutcomes(actual, predicted, positive);
    return { ...metricsOfOutcomes(outcomes), ...change(outcomes) };
  };
}

export function withAverages(
  change: (metrics: MulticlassMetrics, input: ConfusionInput) => Partial<MulticlassMetrics>,
) {
  return (input: ConfusionInput): MulticlassMetrics => {
    const metrics = multiclassMetrics(input.actual, input.predicted);
    return { ...metrics, ...change(metrics, input) };
  };
}

/** The matrix of the rows that `isCounted` keeps, under the labels of all rows. */
export function counting(isCounted: (input: ConfusionInput, row: number) => boolean) {
  return (input: ConfusionInput): ConfusionOutput => {
    const { labels, matrix } = confusionMatrix(input.actual, input.predicted);
    const counts = matrix.map((row) => [...row]);
    input.actual.forEach((name, i) => {
      if (!isCounted(input, i)) counts[labels.indexOf(name)][labels.indexOf(input.predicted[i])]--;
    });
    return { labels, matrix: counts };
  };
}

/** The reference's matrix, with only these labels' rows and columns, in this order. */
export function restrictedTo(choose: (input: ConfusionInput, labels: readonly Label[]) => readonly Label[]) {
  return (input: ConfusionInput): ConfusionOutput => {
    const { labels, matrix } = confusionMatrix(input.actual, input.predicted);
    const chosen = choose(input, labels);
    const order = chosen.map((name) => labels.indexOf(name));
    return { labels: chosen, matrix: order.map((i) => order.map((j) => matrix[i][j])) };
  };
}

export function withMatrix(change: (output: ConfusionOutput) => ConfusionOutput["matrix"]) {
  return (input: ConfusionInput): ConfusionOutput => {
    const output = confusionMatrix(input.actual, input.predicted);
    return { ...output, matrix: change(output) };
  };
}
