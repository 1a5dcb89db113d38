import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, type Label, label, list, table } from "../../core/fields.js";
import { holdsAValue } from "./optional-outputs.js";

/** A confusion matrix has the square of this many cells. */
const MOST_CLASSES = 4096;

const actual = list(label, "rows").describe("The true class of each row.");
const predicted = list(label, "rows").describe("The predicted class of each row.");

type Lists = Record<"actual" | "predicted", readonly Label[]>;

function classesIn({ actual, predicted }: Lists): Set<Label> {
  const classes = new Set(actual);
  for (let i = 0; i < predicted.length; i++) if (predicted[i] !== actual[i]) classes.add(predicted[i]);
  return classes;
}

function tooManyClasses(lists: Lists): string | undefined {
  const { size } = classesIn(lists);
  return size > MOST_CLASSES ? `actual, predicted: hold ${size} distinct labels, over ${MOST_CLASSES}` : undefined;
}

function sortedPositions(labels: readonly Label[]): number[] {
  return labels.toSorted().map((name) => labels.indexOf(name));
}

const confusion = defineContract({
  meaning: "Counts the rows of each actual class that were given each predicted class.",
  input: z.strictObject({ actual, predicted }),
  output: z.object({
    labels: list(label, "classes").describe("Every label in either list, once, in any order."),
    matrix: table(computed, "classes", "classes").describe(
      "Rows are actual and columns predicted, ordered as `labels`.",
    ),
  }),
  invalid: tooManyClasses,
  canonical({ labels, matrix }) {
    const order = sortedPositions(labels);
    return { labels: labels.toSorted(), matrix: order.map((i) => order.map((j) => matrix[i][j])) };
  },
});

const binary = defineContract({
  meaning: "Scores two-class predictions, with one class named positive. An answer gives at least one metric.",
  input: z.strictObject({
    actual,
    predicted,
    positive: label.describe("One of the two labels that the lists hold between them."),
  }),
  output: z
    .object({
      accuracy: computed.optional().describe("(TP + TN) / rows."),
      precision: computed.optional().describe("TP / (TP + FP)."),
      recall: computed.optional().describe("TP / (TP + FN)."),
      specificity: computed.optional().describe("TN / (TN + FP)."),
      f1: computed.optional().describe("2·TP / (2·TP + FP + FN)."),
      negativePredictiveValue: computed.optional().describe("TN / (TN + FN)."),
      falseOmissionRate: computed.optional().describe("FN / (FN + TN)."),
    })
    .refine(holdsAValue, "holds none of the metrics"),
  invalid({ positive, ...lists }) {
    const classes = classesIn(lists);
    if (classes.size !== 2) return `actual, predicted: hold ${classes.size} distinct labels between them, not 2`;
    return classes.has(positive) ? undefined : "positive: is in neither actual nor predicted";
  },
});

const perClass = (meaning: string) => list(computed, "classes").optional().describe(meaning);

const multiclass = defineContract({
  meaning: "Scores each class against the rest, and averages those scores. An answer gives at least one metric.",
  input: z.strictObject({ actual, predicted }),
  output: z
    .object({
      labels: list(label, "classes").describe("Every label in either list, once, in any order."),
      precision: perClass("Each class's precision, ordered as `labels`."),
      recall: perClass("Each class's recall."),
      f1: perClass("Each class's F1."),
      accuracy: computed.optional().describe("The share of rows that are predicted rightly."),
      balancedAccuracy: computed.optional().describe("The mean recall of the classes that occur in `actual`."),
      macroPrecision: computed.optional().describe("The mean of the classes' precisions."),
      macroRecall: computed.optional().describe("The mean of the classes' recalls."),
      macroF1: computed.optional().describe("The mean of the classes' F1 scores."),
      weightedF1: computed.optional().describe("The same, with each class weighted by its count in `actual`."),
      microF1: computed.optional().describe("The F1 of TP, FP and FN summed over the classes."),
    })
    .refine(({ labels: _, ...metrics }) => holdsAValue(metrics), "holds none of the metrics"),
  invalid: tooManyClasses,
  conventions: {
    undefinedScores: {
      about: "Whether a precision or recall of 0/0 counts as 0 in a macro average, or is left out of it.",
      values: ["zero", "skipped"],
    },
  },
  canonical({ labels, precision, recall, f1, ...averages }) {
    const order = sortedPositions(labels);
    const sorted = (scores?: readonly number[]) => scores && order.map((i) => scores[i] || 0);
    return {
      labels: labels.toSorted(),
      precision: sorted(precision),
      recall: sorted(recall),
      f1: sorted(f1),
      ...averages,
    };
  },
});

export type ConfusionInput = InputOf<typeof confusion>;
export type ConfusionOutput = OutputOf<typeof confusion>;
export type BinaryMetricsInput = InputOf<typeof binary>;
export type BinaryMetricsOutput = OutputOf<typeof binary>;
export type MulticlassMetricsOutput = OutputOf<typeof multiclass>;

export default { "metrics.confusion": confusion, "metrics.binary": binary, "metrics.multiclass": multiclass };
