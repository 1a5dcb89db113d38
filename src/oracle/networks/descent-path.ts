/** The path of gradient descent in any arithmetic, and a bound on its error that lasts over long linear runs. */
import type { NetworkTrainInput } from "../../contract/networks/descent.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix } from "../../core/fields.js";
import { lengthOf } from "../judging/tolerances.js";
import type { Arithmetic } from "./arithmetic.js";
import { reducer } from "./loss-formulas.js";
import { type Layer, layersIn, lossAndGradient, mapParameters, type Parameters } from "./network-formulas.js";
import type { Bounded } from "./running-error.js";

type Batch = Pick<NetworkTrainInput, "x" | "y" | "loss">;
type Step<Value> = (layers: readonly Layer<Value>[], batch: Batch) => { layers: Layer<Value>[]; total: Value };

export function plainStep<Value>(math: Arithmetic<Value>, learningRate: number, profile: Profile): Step<Value> {
  const rate = math.of(learningRate);
  const moved = (values: readonly Value[], slopes: readonly Value[]): Value[] =>
    values.map((value, i) => math.minus(value, math.times(rate, slopes[i])));
  return (layers, batch) => {
    const { gradient, total } = lossAndGradient(math, layers, batch, profile);
    const next = layers.map(({ weights, biases, activation }, l) => ({
      weights: weights.map((unit, j) => moved(unit, gradient[l].weights[j])),
      biases: moved(biases, gradient[l].biases),
      activation,
    }));
    return { layers: next, total };
  };
}

/** The Frobenius norm of XᵀX with a column of ones, which is at least its largest eigenvalue. */
export function curvatureBound(x: Matrix): number {
  const columns = [...x[0].map((_, j) => x.map((row) => row[j])), x.map(() => 1)];
  return lengthOf(columns.flatMap((a) => columns.map((b) => a.reduce((total, value, i) => total + value * b[i], 0))));
}

/**
 * A running bound adds the errors of θ and of λ∇L, so it grows by a factor at every step, although the two in fact
 * cancel. For a linear model a step multiplies the error by I − 2λXᵀX, whose norm is known.
 */
export function linearStep(math: Arithmetic<Bounded>, learningRate: number, profile: Profile): Step<Bounded> {
  const step = plainStep(math, learningRate, profile);
  return ([layer], batch) => {
    const [next] = step([{ ...layer, ...mapParameters(layer, ({ value }) => math.of(value)) }], batch).layers;
    const rounding = lengthOf([...next.weights.flat(), ...next.biases].map(({ error }) => error));
    const stretch = reducer(math, "squared", batch.y, profile)(math.of(2 * learningRate * curvatureBound(batch.x)));
    // Every parameter carries the bound on the length of the whole error.
    const error = Math.max(1, stretch.value - 1) * layer.biases[0].error + rounding;
    return {
      layers: [{ ...next, ...mapParameters(next, ({ value }) => ({ value, error })) }],
      total: lossAndGradient(math, [layer], batch, profile).total,
    };
  };
}

export function descentPath<Value>(
  math: Arithmetic<Value>,
  { layers: start, x, y, loss, epochs, batchSize = x.length, orders }: NetworkTrainInput,
  profile: Profile,
  step: Step<Value>,
): { layers: Parameters<Value>[]; losses: Value[] } {
  let layers = layersIn(math, start);
  const losses: Value[] = [];
  for (let epoch = 0; epoch < epochs; epoch++) {
    const waiting = orders?.[epoch] ?? x.map((_, i) => i);
    const shares: Value[] = [];
    for (let first = 0; first < x.length; first += batchSize) {
      const rows = waiting.slice(first, first + batchSize);
      const next = step(layers, { x: rows.map((i) => x[i]), y: rows.map((i) => y[i]), loss });
      layers = next.layers;
      const isSum = profile.conventions.reduction === "sum";
      shares.push(isSum ? next.total : math.over(math.times(math.of(rows.length), next.total), x.length));
    }
    losses.push(math.sum(shares));
  }
  return { layers: layers.map(({ weights, biases }) => ({ weights, biases })), losses };
}
