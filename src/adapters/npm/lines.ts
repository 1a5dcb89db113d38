/** The least-squares operations of a library that fits only a straight line. */
import type { LeastSquaresInput } from "../../contract/linear/least-squares.js";
import type { Operation } from "../../core/target.js";
import type { Writable } from "./libraries.js";

export interface Line {
  readonly slope: number;
  readonly intercept: number;
  predict(x: number): number;
}

export function lineOperations(fit: (x: number[], y: number[]) => Line): Record<string, Operation> {
  return {
    "leastSquares.fit": {
      limits: { features: 1 },
      run({ x, y, queries }: Writable<LeastSquaresInput>) {
        const line = fit(x.flat(), y);
        const predictions = queries.map(([query]) => line.predict(query));
        return { predictions, weights: [line.slope], bias: line.intercept };
      },
    },
  };
}
