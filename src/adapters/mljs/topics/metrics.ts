import type { BinaryMetricsInput, ConfusionInput } from "../../../contract/evaluation/metrics.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";

const bindings: Binding[] = [
  binding<typeof import("ml-confusion-matrix")>("ml-confusion-matrix", ({ ConfusionMatrix }) => ({
    "metrics.confusion": {
      run({ actual, predicted }: Writable<ConfusionInput>) {
        const confusion = ConfusionMatrix.fromLabels(actual, predicted);
        return { labels: confusion.getLabels(), matrix: confusion.getMatrix() };
      },
    },
    "metrics.binary": {
      run({ actual, predicted, positive }: Writable<BinaryMetricsInput>) {
        const confusion = ConfusionMatrix.fromLabels(actual, predicted);
        return {
          accuracy: confusion.getAccuracy(),
          precision: confusion.getPositivePredictiveValue(positive),
          recall: confusion.getTruePositiveRate(positive),
          specificity: confusion.getTrueNegativeRate(positive),
          f1: confusion.getF1Score(positive),
          negativePredictiveValue: confusion.getNegativePredictiveValue(positive),
          falseOmissionRate: confusion.getFalseOmissionRate(positive),
        };
      },
    },
    "metrics.multiclass": {
      run({ actual, predicted }: Writable<ConfusionInput>) {
        const confusion = ConfusionMatrix.fromLabels(actual, predicted);
        const labels = confusion.getLabels();
        return {
          labels,
          precision: labels.map((name) => confusion.getPositivePredictiveValue(name)),
          recall: labels.map((name) => confusion.getTruePositiveRate(name)),
          f1: labels.map((name) => confusion.getF1Score(name)),
          accuracy: confusion.getAccuracy(),
        };
      },
    },
  })),
];

export default bindings;
