import { z } from "zod";
import { defineContract, type InputOf } from "../../core/contract.js";
import { type Label, type Matrix, queryRows, real, table, trainingRows } from "../../core/fields.js";
import { classificationFields, inClassOrder, rowLabels } from "../classifiers/probability-fields.js";

type Categories = readonly (readonly string[])[];

const output = z.object(classificationFields);
const priors = {
  about: "A class's prior is its share of the rows, or 1/K.",
  values: ["empirical", "uniform"],
} as const;

function rowsByClass<Row>(x: readonly Row[], y: readonly Label[]): Row[][] {
  const groups = new Map<Label, Row[]>(y.map((name) => [name, []]));
  for (const [i, row] of x.entries()) groups.get(y[i])?.push(row);
  return [...groups.values()];
}

function constantColumns(rows: Matrix, round = (value: number): number => value): number {
  return rows[0].filter((first, j) => rows.every((row) => round(row[j]) === round(first))).length;
}

const gaussian = defineContract({
  meaning: "Naive Bayes in which each feature is normally distributed within each class.",
  input: z.strictObject({ x: trainingRows, y: rowLabels, queries: queryRows }),
  output,
  conventions: {
    variance: {
      about: "A class of n rows divides its squared deviations by n, or by n − 1.",
      values: ["population", "sample"],
    },
    varianceFloor: {
      about: "This share of the largest population variance of a feature, over all rows, is added to every variance.",
      values: [1e-9, 0],
    },
    priors,
  },
  invalid: ({ x }) =>
    constantColumns(x) === x[0].length ? "x: all rows are equal, so every variance is 0" : undefined,
  unfit({ x, y }, { conventions, precision }) {
    const groups = rowsByClass(x, y);
    if (conventions.variance === "sample" && groups.some((rows) => rows.length === 1)) {
      return "has a class of one row, whose sample variance is 0/0";
    }
    const round = precision === "float32" ? Math.fround : undefined;
    const hasNoVariance = conventions.varianceFloor === 0 && groups.some((rows) => constantColumns(rows, round) > 0);
    return hasNoVariance ? "has a feature that is constant in a class, and varianceFloor is 0" : undefined;
  },
  canonical: inClassOrder,
});

/** The first query to which, without smoothing, every class gives a likelihood of 0. Otherwise −1. */
function impossibleQuery(x: Categories, y: readonly Label[], queries: Categories): number {
  const seen = rowsByClass(x, y).map((rows) => x[0].map((_, j) => new Set(rows.map((row) => row[j]))));
  return queries.findIndex((query) => !seen.some((columns) => query.every((value, j) => columns[j].has(value))));
}

const categorical = defineContract({
  meaning: "Naive Bayes in which each feature takes one of a few named values.",
  input: z.strictObject({
    x: table(z.string(), "rows", "features").describe("The training rows: one category a feature."),
    y: rowLabels,
    queries: table(z.string(), "queries", "features").describe("Each value occurs in the same column of `x`."),
    smoothing: real.min(0).optional().describe("α, added to the count of every category in every class."),
  }),
  output,
  conventions: { defaultSmoothing: { about: "α where `smoothing` is not given.", values: [1, 0] }, priors },
  invalid({ x, y, queries, smoothing }) {
    const columns = x[0].map((_, j) => new Set(x.map((row) => row[j])));
    const stranger = queries.findIndex((query) => query.some((value, j) => !columns[j].has(value)));
    if (stranger >= 0) return `queries[${stranger}]: holds a category that is not in the same column of x`;
    const impossible = smoothing === 0 ? impossibleQuery(x, y, queries) : -1;
    return impossible < 0 ? undefined : `queries[${impossible}]: has a likelihood of 0 in every class`;
  },
  unfit({ x, y, queries, smoothing }, { conventions }) {
    const isUndefined = (smoothing ?? conventions.defaultSmoothing) === 0 && impossibleQuery(x, y, queries) >= 0;
    return isUndefined ? "has a query whose likelihood is 0 in every class, without smoothing" : undefined;
  },
  canonical: inClassOrder,
});

const multinomial = defineContract({
  meaning: "Naive Bayes in which a row counts how often each feature, such as a word, was drawn.",
  input: z.strictObject({
    x: table(real.min(0), "rows", "features").describe("The training rows: counts, which need not be whole."),
    y: rowLabels,
    queries: table(real.min(0), "queries", "features").describe("The counts to predict for."),
    smoothing: real
      .positive()
      .optional()
      .describe("α > 0, added to every feature's total in every class. The default is 1."),
  }),
  output,
  conventions: { priors },
  canonical: inClassOrder,
});

export type GaussianBayesInput = InputOf<typeof gaussian>;
export type CategoricalBayesInput = InputOf<typeof categorical>;
export type MultinomialBayesInput = InputOf<typeof multinomial>;

export default {
  "gaussianBayes.fit": gaussian,
  "categoricalBayes.fit": categorical,
  "multinomialBayes.fit": multinomial,
};
