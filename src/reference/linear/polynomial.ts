/**
 * Polynomial regression: least squares on the polynomials of x up to a degree. See spec/least-squares.md.
 *
 * The powers 1, x, x², … are all but parallel when x has an offset or one far value. The products 1, (x − c₁),
 * (x − c₁)(x − c₂), … span the same polynomials, and stay far from parallel if each next centre is the value of x at
 * which the last product is largest. That is Newton's form, in Leja's order. It costs O(rows · degree²).
 */
import type { Vector } from "../../core/fields.js";
import { checkInteger, checkVector, demand } from "../math/arguments.js";
import { argMax, argMin, largestSize, zeros } from "../math/vectors.js";
import { fitColumns, SMALLEST_NORMAL } from "./column-fit.js";
import { checkPredictions, type LinearModel } from "./linear-model.js";

/** ŷ = b + w₁·t₁ + w₂·t₁·t₂ + …, where tⱼ = (x − cⱼ) / halfWidth. */
export interface PolynomialModel extends LinearModel {
  /** c₁ */
  readonly center: number;
  /** c₂, c₃ and so on. Without them, each is c₁. */
  readonly laterCenters?: Vector;
  /** Half the range of the training values. */
  readonly halfWidth: number;
}

function centersOf({ weights, center, laterCenters }: PolynomialModel): Vector {
  return weights.map((_, j) => laterCenters?.[j - 1] ?? center);
}

export function fitPolynomial(x: Vector, y: Vector, degree: number): PolynomialModel {
  checkVector("x", x);
  checkVector("y", y, x.length);
  checkInteger("degree", degree, 0, new Set(x).size - 1);
  const [least, most] = [x[argMin(x)], x[argMax(x)]];
  const halfWidth = most / 2 - least / 2 || most - least || 1;

  const centers: number[] = [];
  const columns: Vector[] = [];
  let product = x.map(() => 1);
  while (columns.length < degree) {
    const center = x[argMax(product.map(Math.abs))];
    product = product.map((value, i) => value * ((x[i] - center) / halfWidth));
    const size = largestSize(product);
    demand(
      Number.isFinite(size) && size >= SMALLEST_NORMAL,
      "x",
      `is spread too widely for degree ${degree} in doubles`,
    );
    centers.push(center);
    columns.push(product);
  }
  const [line] = fitColumns(columns, [y], true).models;
  return { ...line, center: x[0], laterCenters: centers.slice(1), halfWidth };
}

/** By Horner's rule: ŷ = b + t₁·(w₁ + t₂·(w₂ + …)). */
export function predictPolynomial(model: PolynomialModel, queries: Vector): number[] {
  checkVector("queries", queries);
  const { weights, bias, halfWidth } = model;
  const centers = centersOf(model);
  const predictions = queries.map(
    (query) =>
      bias + weights.reduceRight((inner, weight, j) => ((query - centers[j]) / halfWidth) * (weight + inner), 0),
  );
  checkPredictions(predictions);
  return predictions;
}

/** The same polynomial in powers of x itself, the constant term first: Horner's rule applied to polynomials. */
export function polynomialCoefficients(model: PolynomialModel): number[] {
  const { weights, bias, halfWidth } = model;
  const centers = centersOf(model);
  let inner = zeros(weights.length + 1);
  for (let j = weights.length - 1; j >= 0; j--) {
    inner[0] += weights[j];
    inner = inner.map((value, power) => ((inner[power - 1] ?? 0) - centers[j] * value) / halfWidth);
  }
  return inner.with(0, inner[0] + bias);
}

/** Each value's powers from 1 to `degree`. */
export function powersOf(values: Vector, degree: number): Vector[] {
  return values.map((value) => {
    const powers: number[] = [];
    while (powers.length < degree) powers.push((powers.at(-1) ?? 1) * value);
    return powers;
  });
}
