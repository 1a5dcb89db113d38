/** Naive Bayes, worked: each model's P(feature | class). posterior.ts goes on from there. */
import type contracts from "../../contract/bayes/bayes.js";
import type { CategoricalBayesInput, GaussianBayesInput, MultinomialBayesInput } from "../../contract/bayes/bayes.js";
import type { Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { largestSize, mean, sum, transpose } from "../../reference/math/vectors.js";
import { PROBABILITY_STAGES } from "../classifiers/probabilities.js";
import { type ClassModel, workPosterior } from "./posterior.js";

function squaredDeviations(values: Vector, center: number): number {
  return sum(values.map((value) => (value - center) ** 2));
}

function gaussian({ x }: GaussianBayesInput, { profile, say, step }: Sheet<unknown>): ClassModel<Vector> {
  const { variance: kind, varianceFloor, addedVariance, leastVariance } = profile.conventions;
  const means = transpose(x).map(mean);
  const spreads = transpose(x).map((values, j) => squaredDeviations(values, means[j]) / x.length);
  const floor = step("the variance floor", Number(varianceFloor) * largestSize(spreads) + Number(addedVariance));
  say`ln P(value | class) = −½ ln(2π · variance) − (value − mean)² / (2 · variance)`;
  if (floor > 0) say`A floor of ${floor} is added to each variance below, so that none is 0.`;
  if (Number(leastVariance) > 0) say`A variance below ${leastVariance} is raised to that.`;
  return (rows, name) => {
    const normals = transpose(rows).map((values, j) => {
      step("a feature's mean over all rows", means[j]);
      step("a feature's variance over all rows", spreads[j]);
      const count = step("the divisor of a class's mean", values.length);
      const center = step("a class's mean", mean(values) * (values.length / count));
      const squares = step("the sum of squared deviations", squaredDeviations(values, center));
      const divisor = step("the divisor of the variance", values.length - Number(kind === "sample"));
      const variance = step("a class's variance", squares / divisor);
      say`  feature ${j} is ${values}: mean ${center}, variance = ${squares} / ${divisor} = ${variance}`;
      return { center, variance: Math.max(variance + floor, Number(leastVariance)) };
    });
    return (query) =>
      normals.map(({ center, variance }, j) => {
        const width = step("the variance in the density's factor 1/√(2π · variance)", variance);
        const factor = step("the density's factor 1/√(2π · variance)", 1 / Math.sqrt(2 * Math.PI * width));
        const square = step("the query's squared distance from the mean", (query[j] - center) ** 2);
        const divisor = 2 * step("the variance in the density's exponent", variance);
        const log = Math.log(factor) + step("the density's exponent", -square / divisor);
        say`  ln P(feature ${j} = ${query[j]} | ${name}) = ${Math.log(factor)} − ${square} / ${divisor} = ${log}`;
        return log;
      });
  };
}

/** (count + α) / (total + α · kinds). `event` is what the line calls it. */
function smoothed(event: string, [count, total, kinds]: Vector, smoothing: number, sheet: Sheet<unknown>): number {
  const alpha = sheet.step("the smoothing α", smoothing);
  const above = count + sheet.step("the smoothing in a likelihood's numerator", alpha);
  const below = total + sheet.step("the smoothing in a likelihood's denominator", alpha * kinds);
  const likelihood = sheet.step("a likelihood", above / below);
  sheet.say`  P(${event}) = (${count} + ${alpha}) / (${total} + ${alpha} · ${kinds}) = ${likelihood}`;
  return likelihood;
}

function categorical({ x, smoothing }: CategoricalBayesInput, sheet: Sheet<unknown>): ClassModel<readonly string[]> {
  const { profile, say, step } = sheet;
  const alpha = smoothing ?? Number(profile.conventions.defaultSmoothing);
  const categories = x[0].map((_, j) => new Set(x.map((row) => row[j])).size);
  say`P(value | class) = (the class's rows with the value + α) / (its rows + α · the feature's categories)`;
  return (rows, name) => (query) =>
    query.map((value, j) => {
      const values = rows.map((row) => row[j]);
      step("the number of categories seen in the class", new Set(values).size);
      const counts = [
        step("a category's count in a class", values.filter((other) => other === value).length),
        step("the count of the class's rows in a likelihood's denominator", rows.length),
        step("the number of a feature's categories", categories[j]),
      ];
      return Math.log(smoothed(`feature ${j} = ${show(value)} | ${name}`, counts, alpha, sheet));
    });
}

function multinomial({ smoothing = 1 }: MultinomialBayesInput, sheet: Sheet<unknown>): ClassModel<Vector> {
  const { say, step } = sheet;
  say`P(feature | class) = (the feature's total in the class + α) / (all its totals + α · features)`;
  say`In a score, each ln P is multiplied by the query's count of that feature.`;
  return (rows, name) => {
    const totals = transpose(step("a count in a training row", rows)).map(sum);
    const logs = totals.map((total, j) => {
      const counts = [
        step("a feature's total in a class", total),
        step("the total of all counts in a class", sum(totals)),
        step("the number of features in a likelihood's denominator", totals.length),
      ];
      return Math.log(smoothed(`feature ${j} | ${name}`, counts, smoothing, sheet));
    });
    // A feature that the query lacks adds nothing, even at a likelihood of 0.
    return (query) => step("a feature's count in the query", query).map((count, j) => count && count * logs[j]);
  };
}

const stages = PROBABILITY_STAGES;

export default {
  "gaussianBayes.fit": { work: (input, sheet) => workPosterior(input, sheet, gaussian(input, sheet)), stages },
  "categoricalBayes.fit": { work: (input, sheet) => workPosterior(input, sheet, categorical(input, sheet)), stages },
  "multinomialBayes.fit": { work: (input, sheet) => workPosterior(input, sheet, multinomial(input, sheet)), stages },
} satisfies WorkingsFor<typeof contracts>;
