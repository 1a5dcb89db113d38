import type { LeastSquaresInput, PolynomialInput } from "../../../contract/least-squares.js";
import { type Binding, binding, type Writable } from "../../support/libraries.js";

type Multivariate = new (
  x: number[][],
  y: number[][],
  options: { intercept: boolean },
) => {
  weights: number[][];
  predict(queries: number[][]): number[][];
};

const bindings: Binding[] = [
  binding<Multivariate>("ml-regression-multivariate-linear", (Regression) => ({
    "leastSquares.fit": {
      accepts: ["intercept"],
      run({ x, y, queries, intercept = true }: Writable<LeastSquaresInput>) {
        const model = new Regression(
          x,
          y.map((value) => [value]),
          { intercept },
        );
        const weights = model.weights.flat();
        const bias = intercept ? weights.pop() : 0;
        return { predictions: model.predict(queries).flat(), weights, bias };
      },
    },
  })),
  binding<typeof import("ml-regression-polynomial")>("ml-regression-polynomial", ({ PolynomialRegression }) => ({
    "polynomial.fit": {
      run({ x, y, degree, queries }: Writable<PolynomialInput>) {
        const model = new PolynomialRegression(x, y, degree);
        return { predictions: model.predict(queries), coefficients: model.coefficients };
      },
    },
  })),
];

export default bindings;
