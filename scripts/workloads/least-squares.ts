import type contracts from "../../src/contract/linear/least-squares.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "leastSquares.fit": {
    about: "rows of 20 features",
    small: 100,
    large: 10_000,
    growth: 1,
    input(draw, size) {
      const x = noisyRows(draw, size, 20);
      return { x, y: noisyRows(draw, 1, size)[0], queries: x.slice(0, 10) };
    },
  },
  "polynomial.fit": {
    about: "points, degree 5",
    small: 100,
    large: 20_000,
    growth: 1,
    input(draw, size) {
      const [x, y] = noisyRows(draw, 2, size);
      return { x, y, degree: 5, queries: x.slice(0, 10) };
    },
  },
} satisfies WorkloadsFor<typeof contracts>;
