import type { LeastSquaresInput, PolynomialInput } from "../../../contract/linear/least-squares.js";
import type { MultiOutputInput, MultiOutputOutput } from "../../../contract/linear/multi-output.js";
import { transpose } from "../../../reference/math/vectors.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";

type Multivariate = new (
  x: number[][],
  y: number[][],
  options: { intercept: boolean },
) => {
  weights: number[][];
  predict(queries: number[][]): number[][];
};

const bindings: Binding[] = [
  binding<Multivariate>("ml-regression-multivariate-linear", (Regression) => {
    function fit({ x, y, queries, intercept = true }: Writable<MultiOutputInput>): Required<MultiOutputOutput> {
      const model = new Regression(x, y, { intercept });
      // Its weights run by feature, with the biases last.
      const weights = transpose(model.weights);
      return {
        predictions: model.predict(queries),
        weights,
        bias: weights.map((row) => (intercept ? (row.pop() as number) : 0)),
      };
    }
    return {
      "leastSquares.multiOutput": { accepts: ["intercept"], run: fit },
      "leastSquares.fit": {
        accepts: ["intercept"],
        run(input: Writable<LeastSquaresInput>) {
          const { predictions, weights, bias } = fit({ ...input, y: input.y.map((value) => [value]) });
          return { predictions: predictions.flat(), weights: weights[0], bias: bias[0] };
        },
      },
    };
  }),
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
