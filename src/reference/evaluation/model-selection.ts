/**
 * Choosing a model's size, or how long to train it, by its error on rows that it was not fitted to. Training error
 * cannot choose, since it rewards fitting the noise. See spec/model-selection.md.
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { checkInteger, checkList, demand } from "../math/arguments.js";
import { argMin } from "../math/vectors.js";
import { type DescentOptions, trainNetwork } from "../networks/descent.js";
import { type Network, networkGradient } from "../networks/networks.js";

export interface ModelChoice<Model> {
  readonly model: Model;
  /** The model's place among the candidates, counted from 0. */
  readonly position: number;
  /** One for each candidate that was tried. */
  readonly validationErrors: Vector;
}

export interface DataRoles<Data> {
  readonly train: Data;
  readonly validation: Data;
  readonly test: Data;
}

export interface NetworkExamples {
  readonly x: Matrix;
  readonly y: Matrix;
}

/** The one-in-ten rule of thumb: the most predictors that so many events can support. */
export function oneInTenLimit(events: number): number {
  checkInteger("events", events, 0);
  return Math.floor(events / 10);
}

/** NaN compares as neither better nor worse, so it would be chosen or passed over by accident. */
function comparable(error: number, spec: string): number {
  demand(typeof error === "number" && !Number.isNaN(error), "errorOf", `gave ${error} for ${spec}, not a number`);
  return error;
}

/**
 * Takes candidates in turn until the error rises, and keeps the one before. An equal error is no rise. Later
 * candidates are never asked for, so a generator does no more training than is needed.
 */
export function stopAtFirstRise<Model>(
  candidates: Iterable<Model>,
  errorOf: (model: Model) => number,
): ModelChoice<Model> {
  const validationErrors: number[] = [];
  let kept: { model: Model; position: number } | undefined;
  for (const model of candidates) {
    const position = validationErrors.length;
    validationErrors.push(comparable(errorOf(model), `candidate ${position}`));
    if (kept && validationErrors[position] > validationErrors[kept.position]) break;
    kept = { model, position };
  }
  demand(kept !== undefined, "candidates", "must not be empty");
  return { ...kept, validationErrors };
}

/** Fits a model of each size in turn, the smallest first, until the validation error rises. */
export function growUntilOverfit<Size, Model>(
  sizes: readonly Size[],
  fit: (size: Size) => Model,
  errorOf: (model: Model) => number,
): ModelChoice<Model> {
  checkList("sizes", sizes);
  function* models(): Generator<Model> {
    for (const size of sizes) yield fit(size);
  }
  return stopAtFirstRise(models(), errorOf);
}

/**
 * Descends until the validation loss rises, for at most `epochs`. The start is candidate 0, so `position` is the
 * number of epochs behind the network that is kept.
 */
export function trainWithEarlyStopping(
  start: Network,
  train: NetworkExamples,
  validation: NetworkExamples,
  { epochs, orders, ...options }: DescentOptions,
): ModelChoice<Network> {
  checkInteger("epochs", epochs, 1);
  if (orders !== undefined) checkList("orders", orders, epochs);
  function* networks(): Generator<Network> {
    let layers = start;
    yield layers;
    for (let epoch = 0; epoch < epochs; epoch++) {
      ({ layers } = trainNetwork(layers, train.x, train.y, {
        ...options,
        epochs: 1,
        orders: orders && [orders[epoch]],
      }));
      yield layers;
    }
  }
  const lossOf = (layers: Network): number => networkGradient(layers, validation.x, validation.y, options.loss).total;
  return stopAtFirstRise(networks(), lossOf);
}

/** Fits each candidate on `train`, keeps the first with the least error on `validation`, and scores it once on `test`. */
export function selectAndTest<Data, Model>(
  { train, validation, test }: DataRoles<Data>,
  fits: readonly ((train: Data) => Model)[],
  errorOf: (model: Model, data: Data) => number,
): ModelChoice<Model> & { readonly testError: number } {
  checkList("fits", fits);
  const models = fits.map((fit) => fit(train));
  const validationErrors = models.map((model, i) => comparable(errorOf(model, validation), `candidate ${i}`));
  const position = argMin(validationErrors);
  const model = models[position];
  return { model, position, validationErrors, testError: comparable(errorOf(model, test), "the test data") };
}
