import * as Plot from "@observablehq/plot";
import { confusionMatrix } from "../../src/reference/evaluation/metrics.js";
import { fitHardMarginSvm, supportVectors } from "../../src/reference/linear/svm.js";
import { randomSource } from "../../src/reference/math/random.js";
import { indices } from "../../src/reference/math/vectors.js";
import { knnClassify } from "../../src/reference/neighbours/knn.js";
import metricCases from "../goldens/metrics.js";
import { axis, BLUE, FRAME, ORANGE, panels, svgOf } from "./canvas.js";
import { RUN_CHANNELS, runsOf } from "./runs.js";

/** The worked example of spec/svm.md. */
export function margin(): string {
  const x = [
    [0, 0],
    [-1, 0],
    [2, 2],
    [3, 3],
  ];
  const y = [-1, -1, 1, 1];
  const model = fitHardMarginSvm(x, y);
  const planeAt = (score: number, first: number): number[] => [
    first,
    (score - model.bias - model.weights[0] * first) / model.weights[1],
  ];
  const planes = [-1, 0, 1].flatMap((score) => [
    Plot.line([planeAt(score, -2), planeAt(score, 5)], {
      clip: true,
      strokeDasharray: score === 0 ? undefined : "5 4",
    }),
    Plot.text([planeAt(score, 2 * score + 2.6)], {
      text: [`f = ${score}`.replace("-", "−")],
      textAnchor: "end",
      dx: -10,
      dy: 8,
    }),
  ]);
  return svgOf({
    width: 432,
    height: 360,
    x: axis("x₁", [-2, 5], indices(5)),
    y: axis("x₂", [-2, 4], indices(4)),
    marks: [
      FRAME,
      planes,
      Plot.dot(x, { r: 5, fill: (_, i) => (y[i] > 0 ? ORANGE : BLUE) }),
      Plot.dot(
        supportVectors(model).map((i) => x[i]),
        { r: 10 },
      ),
    ],
  });
}

export function neighbourRegions(): string {
  const side = 60;
  const random = randomSource(4);
  const x = indices(30).map(() => indices(2).map(() => 2 + (side - 4) * random.fraction()));
  // The classes lie on either side of a diagonal, but every tenth label is wrong.
  const y = x.map(([first, second], i) => (first > second !== (i % 10 === 0) ? ORANGE : BLUE));
  const nameOf = (k: number): string => `k = ${k}`;
  const counts = [1, 3, 9];
  const cells = counts.flatMap((k) => {
    const grid = indices(side).map((row) =>
      knnClassify(
        x,
        y,
        k,
        indices(side).map((column) => [column + 0.5, row + 0.5]),
      ),
    );
    return runsOf(grid).map((run) => ({ name: nameOf(k), ...run }));
  });
  return svgOf({
    ...panels(counts.map(nameOf)),
    width: 660,
    height: 238,
    x: { axis: null },
    y: { axis: null },
    marks: [Plot.rect(cells, { ...RUN_CHANNELS, fx: "name", fillOpacity: 0.3 }), Plot.dot(x, { r: 3.5, fill: y })],
  });
}

export function digitConfusion(): string {
  const digits = metricCases["metrics.confusion"].find(({ id }) => id === "confusion.digits/matrix");
  if (!digits) throw new Error("the figure shows confusion.digits/matrix, which is no golden");
  const { labels, matrix } = confusionMatrix(digits.input.actual, digits.input.predicted);
  const cells = matrix
    .flatMap((row, i) => row.map((count, j) => ({ actual: labels[i], predicted: labels[j], count, isRight: i === j })))
    .filter(({ count }) => count > 0);
  const place = { x: "predicted", y: "actual" };
  return svgOf({
    width: 420,
    height: 380,
    x: { label: "predicted digit", tickSize: 0 },
    y: { label: "actual digit", tickSize: 0 },
    marks: [
      FRAME,
      Plot.cell(cells, { ...place, fill: ({ isRight }) => (isRight ? BLUE : ORANGE) }),
      Plot.text(cells, { ...place, text: "count", fill: ({ isRight }) => (isRight ? "white" : "black") }),
    ],
  });
}
