/** Least squares, worked: the line or the normal equations, and then each prediction. */
import type contracts from "../../contract/linear/least-squares.js";
import type { LeastSquaresInput, LeastSquaresOutput } from "../../contract/linear/least-squares.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { WorkingsFor } from "../../core/working.js";
import { fitPolynomial, polynomialCoefficients, powersOf } from "../../reference/linear/polynomial.js";
import { largestSize } from "../../reference/math/vectors.js";
import { agrees, tidySum } from "../agreement.js";
import { fitLine, lineStages, sayNormalEquations } from "./line-fit.js";
import { scoreSlack, scoresOf } from "./scores.js";

/** 1, x, x², … for each value. */
function powersFromZero(values: Vector, degree: number): Matrix {
  return powersOf(values, degree).map((powers) => [1, ...powers]);
}

export default {
  "leastSquares.fit": {
    work: (input, sheet) => fitLine(input, sheet.rightAnswer() as Required<LeastSquaresOutput>, sheet),
    stages: lineStages((input: LeastSquaresInput, output: LeastSquaresOutput) => [[input, output]]),
  },
  "polynomial.fit": {
    work({ x, y, queries, degree: asked }, { say, step, each, rightAnswer }) {
      const right = rightAnswer();
      const degree = step("the degree", asked);
      const fitted =
        degree === asked ? (right.coefficients as Vector) : polynomialCoefficients(fitPolynomial(x, y, degree));
      const coefficients = each("the returned coefficients", step("a coefficient", fitted));
      say`let each row of X hold the powers of one x from 0 to ${degree}, and θ be their coefficients`;
      say`the squared error is least where XᵀX·θ = Xᵀy:`;
      sayNormalEquations(powersFromZero(x, degree), y, { say });
      say`the solution is θ = ${coefficients}, with the constant term first`;
      const used = each("the coefficients used in a prediction", coefficients);
      const predictions = powersFromZero(queries, degree).map((exact, i) => {
        const powers = step("a power of the query", exact);
        const terms = each(
          "the terms of a prediction",
          used.map((coefficient, k) => coefficient * powers[k]),
        );
        const prediction = step("the prediction", tidySum(terms, right.predictions[i]));
        say`prediction at ${queries[i]} = θ · ${powers} = Σ ${terms} = ${prediction}`;
        return prediction;
      });
      return { predictions, coefficients };
    },
    stages: [
      {
        right: "the predictions follow from the returned coefficients",
        wrong: "the predictions do not follow from the returned coefficients, read with the constant term first",
        holds({ x, y, queries }, { predictions, coefficients }, profile) {
          if (!coefficients?.length) return undefined;
          const model = { weights: coefficients, bias: 0 };
          const points = powersFromZero([...queries, ...x], coefficients.length - 1);
          const slack = scoreSlack(model, points, largestSize(y), profile);
          return agrees(predictions, scoresOf(model, points.slice(0, queries.length)), slack);
        },
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
