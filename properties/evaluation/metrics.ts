import type contracts from "../../src/contract/evaluation/metrics.js";
import type { BinaryMetricsInput, ConfusionInput } from "../../src/contract/evaluation/metrics.js";
import { PASS } from "../../src/core/verdict.js";
import { memberships } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { named } from "../generators/labels.js";
import { classCount, largeRowCount, rowCount } from "../generators/sizes.js";
import type { PropertiesFor } from "../property.js";

/** Past the largest count that a signed 16-bit integer holds. */
const HUGE_COUNT = 33_000;

/** Names the classes of both lists alike. */
function labelled(draw: Draw, actual: readonly number[], predicted: readonly number[]): ConfusionInput {
  const labels = named(draw, [...actual, ...predicted]);
  return { actual: labels.slice(0, actual.length), predicted: labels.slice(actual.length) };
}

/** Every class occurs in `actual`, and the classifier is anywhere from useless to nearly perfect. */
function predictions(draw: Draw, classes = classCount(draw), rows = rowCount(draw, classes + 1)): ConfusionInput {
  const actual = memberships(draw, rows, classes);
  const skill = draw.pick([0, 0.3, 0.6, 0.9]);
  const guesses = memberships(draw, rows, classes);
  const predicted = actual.map((member, i) => (draw.chance(skill) ? member : guesses[i]));
  return labelled(draw, actual, predicted);
}

/** Each list has its own choice of the classes, so that some are never predicted and some never occur. */
function lopsided(draw: Draw, classes = classCount(draw, 5)): ConfusionInput {
  const rows = draw.integer(1, 8);
  const [actual, predicted] = listOf(2, () => {
    const present = listOf(draw.integer(1, 4), () => draw.integer(0, classes - 1));
    return listOf(rows, () => draw.pick(present));
  });
  return labelled(draw, actual, draw.chance(0.1) ? actual : predicted);
}

/** One cell holds nearly all the rows. */
function dominated(draw: Draw, count: number, classes = 2): ConfusionInput {
  const { actual, predicted } = predictions(draw, classes, classes + 6);
  const padding = listOf(count, () => actual[0]);
  return { actual: padding.concat(actual), predicted: padding.concat(predicted) };
}

function manyClasses(draw: Draw): ConfusionInput {
  const classes = Math.min(draw.pick([11, 17, 33, 65]), draw.profile.limits.classes ?? Number.POSITIVE_INFINITY);
  return predictions(draw, Math.max(2, classes), 3 * Math.max(2, classes));
}

function withPositive(draw: Draw, input: ConfusionInput): BinaryMetricsInput {
  return { ...input, positive: draw.pick([...new Set([...input.actual, ...input.predicted])]) };
}

/** Two classes with each of the four cells drawn on its own. */
function fromCells(draw: Draw, count: () => number): BinaryMetricsInput {
  const cells = draw.shuffle(listOf(4, (cell) => listOf(count(), () => cell)).flat());
  // Without a wrong row, both classes need a right one.
  if (!cells.includes(1) && !cells.includes(2)) cells.push(0, 3);
  const [actual, predicted] = [cells.map((cell) => cell >> 1), cells.map((cell) => cell & 1)];
  return withPositive(draw, labelled(draw, actual, predicted));
}

export default {
  "metrics.confusion": [
    {
      id: "confusion.counts/ordinary",
      about: "Each cell counts the rows of its actual and its predicted class.",
      share: 3,
      draw: (draw) => predictions(draw),
    },
    {
      id: "confusion.counts/many-classes",
      about: "The same on dozens of classes.",
      share: 0.1,
      draw: manyClasses,
    },
    {
      id: "confusion.counts/missing-classes",
      tier: "edge",
      about: "Classes that are in only one of the lists, a single class, and a single row.",
      share: 1.5,
      draw: (draw) => lopsided(draw),
    },
    {
      id: "confusion.counts/odd-labels",
      tier: "edge",
      about: "Negative and sparse integers, and strings that look like numbers or like an object's keys.",
      share: 1.5,
      draw: (draw) => predictions(draw),
    },
    {
      id: "confusion.counts/huge-count",
      tier: "numerics",
      about: "A count that a signed 16-bit integer cannot hold.",
      share: 0.01,
      draw: (draw) => dominated(draw, HUGE_COUNT),
    },
    {
      id: "confusion.counts/joined-labels",
      tier: "edge",
      about: "Labels that hold a separator, so that two different pairs of them join to the same text.",
      share: 0.6,
      draw(draw) {
        const joined = `a${draw.pick([...",|_-:;/ \t", "->", "::"])}a`;
        return { actual: ["a", "a", joined], predicted: [joined, joined, "a"] };
      },
    },
    {
      prefix: "confusion.counts/",
      ordinary: (draw, rows) => predictions(draw, classCount(draw, 4), rows),
      "many-rows": { share: 0.15, draw: (draw) => predictions(draw, classCount(draw, 4), largeRowCount(draw)) },
      "asked-again": { share: 0.1, draw: (draw) => predictions(draw) },
      without: ["thousand-rows"],
    },
  ],
  "metrics.binary": [
    {
      id: "metric.formulas/ordinary",
      about: "Each metric is its ratio of the four counts, none of which is 0.",
      share: 2,
      draw: (draw) => fromCells(draw, () => draw.integer(1, draw.pick([2, 4, 8, 30]))),
    },
    {
      id: "metric.positive-class/swapped",
      about: "The same lists are scored rightly with either class as the positive one.",
      share: 0.5,
      draw: (draw) => fromCells(draw, () => draw.integer(1, 6)),
      async relate(input, _output, ask) {
        const negative = [...input.actual, ...input.predicted].find((name) => name !== input.positive);
        // The oracle judges both answers, and their exact values obey the swap.
        await ask({ ...input, positive: negative ?? input.positive });
        return PASS;
      },
    },
    {
      id: "balance.majority/rare-class",
      about: "One class holds nearly every row.",
      share: 0.1,
      draw: (draw) => withPositive(draw, dominated(draw, largeRowCount(draw))),
    },
    {
      id: "metric.formulas/empty-cells",
      tier: "edge",
      about: "Counts of 0, which make some metrics 0, 1 or 0/0.",
      share: 2,
      draw: (draw) => fromCells(draw, () => (draw.chance(0.5) ? 0 : draw.integer(1, 4))),
    },
    {
      id: "metric.positive-class/odd-labels",
      tier: "edge",
      about: "Labels such as -1, 0, the empty string, and strings that look like numbers.",
      share: 2,
      draw: (draw) => fromCells(draw, () => draw.integer(1, 5)),
    },
    {
      id: "metric.formulas/huge-count",
      tier: "numerics",
      about: "A count that a signed 16-bit integer cannot hold.",
      share: 0.01,
      draw(draw) {
        const input = dominated(draw, HUGE_COUNT);
        return { ...input, positive: input.actual[0] };
      },
    },
    {
      prefix: "metric.formulas/",
      ordinary: (draw, rows) => withPositive(draw, predictions(draw, 2, rows)),
      "many-rows": { share: 0.15 },
      "asked-again": { share: 0.1, draw: (draw) => fromCells(draw, () => draw.integer(1, 6)) },
      without: ["thousand-rows"],
    },
  ],
  "metrics.multiclass": [
    {
      id: "metric.averages/ordinary",
      about: "Each class's scores and their averages, on uneven classes.",
      share: 3,
      draw: (draw) => predictions(draw),
    },
    {
      id: "metric.averages/many-rows",
      about: "The same on hundreds of rows, or dozens of classes.",
      share: 0.2,
      draw: (draw) => (draw.chance(0.3) ? manyClasses(draw) : predictions(draw, classCount(draw), largeRowCount(draw))),
    },
    {
      id: "metric.averages/missing-classes",
      tier: "edge",
      about: "Classes that are in only one of the lists, a single class, and a single row.",
      share: 2,
      draw: (draw) => lopsided(draw),
    },
    {
      id: "metric.averages/odd-labels",
      tier: "edge",
      about: "Negative and sparse integers, and strings that look like numbers or like an object's keys.",
      draw: (draw) => predictions(draw),
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
