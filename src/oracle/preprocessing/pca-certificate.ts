/**
 * The conditions that every right PCA meets, whichever signs and tied axes it chose. Each vector is first turned into
 * its coordinates along the true axes, where the covariance matrix is diagonal and the conditions are short.
 */
import type { PcaInput, PcaOutput } from "../../contract/preprocessing/pca.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import { fail, PASS, type Verdict } from "../../core/verdict.js";
import { lengthOf } from "../judging/tolerances.js";
import { type Allowance, truthOf } from "./principal-axes.js";

/** Each query is compared with itself and with this many others, so that the work grows only as the queries do. */
const PARTNERS = 16;

export const dot = (a: Vector, b: Vector): number => a.reduce((sum, value, j) => sum + value * b[j], 0);
export const less = (a: Vector, b: Vector, times = 1): Vector => a.map((value, j) => value - times * b[j]);

/** The first row that breaks a condition with itself or with an early row, or −1. */
function firstMisfit(rows: Matrix, holds: (i: number, partner: number) => boolean): number {
  const partners = [...rows.slice(0, PARTNERS).keys()];
  return rows.findIndex((_, i) => !holds(i, i) || !partners.every((partner) => partner > i || holds(i, partner)));
}

/** Whether the vectors lie in a space of so many dimensions. Removing a direction can double the error in the rest. */
function spanAtMost(vectors: Matrix, dimensions: number, error: number): boolean {
  const longest = vectors.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const length = lengthOf(longest);
  if (length <= error || dimensions === 0) return length <= error;
  const unit = longest.map((value) => value / length);
  return spanAtMost(
    vectors.map((one) => less(one, unit, dot(one, unit))),
    dimensions - 1,
    2 * error,
  );
}

export function* certificate(input: PcaInput, output: PcaOutput, allowance: Allowance): Generator<Verdict> {
  const { k } = input;
  const { mean, axes } = truthOf(input);
  const { variances, slack, varianceError, cuts, drift } = allowance;
  const along = (vector: Vector): Vector => axes.map((axis) => dot(axis, vector));
  const [queries, images] = [input.queries, output.reconstructions].map((rows) =>
    rows.map((row) => along(less(row, mean))),
  );
  // The axes from `first` up to `end` are those that k cuts through a tie of. Without a tie, both are k.
  const [first, end] = [cuts.findLast((cut) => cut <= k) as number, cuts.find((cut) => cut >= k) as number];
  const reach = queries.reduce((most, query) => Math.max(most, lengthOf(query)), 0);
  const errorAt = (cut: number): number => 2 * Math.sqrt(axes.length) * drift(cut, reach);
  const error = Math.max(errorAt(first), errorAt(end));
  const isNear = (a: number, b: number, off: number): boolean => Math.abs(a - b) <= 2 * off * (reach + off);
  const demand = (field: keyof PcaOutput, at: number, rule: string): Verdict =>
    at < 0 ? PASS : fail(field, `expected ${field}[${at}] ${rule}, got ${show(output[field]?.[at])}`, rule);

  if (first < end) {
    const rests = queries.map((query, i) => less(query, images[i]));
    const isProjected = (i: number, partner: number): boolean =>
      lengthOf([...rests[i].slice(0, first), ...images[i].slice(end)]) <= error &&
      isNear(dot(images[i], rests[partner]), 0, error) &&
      isNear(dot(images[partner], rests[i]), 0, error);
    yield demand("reconstructions", firstMisfit(images, isProjected), "to be a projection on the leading components");
    const [kept, dropped] = [images, rests].map((rows) => rows.map((row) => row.slice(first, end)));
    if (!spanAtMost(kept, k - first, error) || !spanAtMost(dropped, end - k, error)) {
      const demanded = `to keep exactly ${k - first} of the ${end - first} directions that have equal variances`;
      yield fail(
        "reconstructions",
        `expected reconstructions ${demanded}, got ${show(output.reconstructions)}`,
        "rank",
      );
    }
  }

  const { scores } = output;
  const components = output.components?.map(along);
  if (components) {
    const isSquare = (c: number, other: number): boolean =>
      Math.abs(dot(components[c], components[other]) - Number(c === other)) <= 3 * slack;
    const skewed = components.findIndex((_, c) => components.slice(0, c + 1).some((_, other) => !isSquare(c, other)));
    yield demand("components", skewed, "to have length 1, and to be at right angles to those before it");
    // ‖C·v − λ·v‖ is small, where λ is the true variance in that place.
    const residuals = components.map((one, c) =>
      lengthOf(one.map((value, j) => value * (variances[j] - variances[c]))),
    );
    const astray = residuals.findIndex((residual) => !(residual <= 2 * varianceError));
    yield demand(
      "components",
      astray,
      "to be an eigenvector of the covariance matrix, with the largest variance first",
    );
    const products = queries.map((query) => components.map((one) => dot(one, query)));
    const isBuilt = (image: Vector, i: number): boolean =>
      lengthOf(components.reduce((left, one, c) => less(left, one, products[i][c]), image)) <= error;
    yield demand(
      "reconstructions",
      images.findIndex((image, i) => !isBuilt(image, i)),
      "to follow from the components",
    );
    const misscored = scores?.findIndex((row, i) => !(lengthOf(less(row, products[i])) <= errorAt(0)));
    yield demand("scores", misscored ?? -1, "to be (query − mean) · component");
  } else if (scores) {
    // Neither a sign nor a turn among tied axes changes a product of two rows of scores, taken up to a cut.
    const keepsProducts = (i: number, partner: number): boolean =>
      isNear(dot(scores[i], scores[partner]), dot(images[i], images[partner]), error) &&
      cuts.every((cut) => {
        const productIn = (rows: Matrix): number => dot(rows[i].slice(0, cut), rows[partner]);
        return cut >= k || isNear(productIn(scores), productIn(queries), errorAt(cut));
      });
    yield demand("scores", firstMisfit(scores, keepsProducts), "to be (query − mean) · component, in either sign");
  }
}
