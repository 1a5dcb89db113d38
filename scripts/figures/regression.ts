import * as Plot from "@observablehq/plot";
import { regressionMetrics } from "../../src/reference/evaluation/regression-metrics.js";
import {
  fitLeastSquares,
  fitPolynomial,
  leastSquaresLoss,
  predictLinear,
  predictPolynomial,
} from "../../src/reference/linear/least-squares.js";
import { indices, transpose } from "../../src/reference/math/vectors.js";
import { trainNetwork } from "../../src/reference/networks/descent.js";
import { axis, BLUE, evenlySpaced, FRAME, GREEN, ORANGE, panels, svgOf } from "./canvas.js";

/** Barnes's three points. */
const lecture = { x: [[0], [0.5], [1]], y: [0, 0.6, 0.9] };

/** The worked example of spec/model-selection.md. */
const train = { x: [0, 1, 2, 3, 4], y: [0.5, 0.5, 2.5, 2.5, 4.5] };
const validation = { x: [0.5, 1.5, 2.5, 3.5], y: [0.5, 1.5, 2.5, 3.5] };

export function fittedLine(): string {
  const { x, y } = lecture;
  const model = fitLeastSquares(x, y);
  const ends = [[-0.1], [1.1]];
  return svgOf({
    width: 440,
    height: 300,
    x: axis("x", [-0.1, 1.1], [0, 0.5, 1]),
    y: axis("y", [-0.1, 1.1], [0, 0.5, 1]),
    marks: [
      FRAME,
      Plot.line(transpose([ends.flat(), predictLinear(model, ends)]), { stroke: BLUE, strokeWidth: 2 }),
      Plot.ruleX(x.flat(), { y1: y, y2: predictLinear(model, x), stroke: ORANGE, strokeWidth: 3 }),
      Plot.dot(transpose([x.flat(), y]), { r: 4, fill: "currentColor" }),
      Plot.text([[0.5, 0.55]], { text: ["residual"], textAnchor: "end", dx: -9 }),
      Plot.text([[0.7, 0.55]], {
        text: [`ŷ = ${model.weights[0].toFixed(2)}x + ${model.bias.toFixed(2)}`],
        textAnchor: "start",
      }),
    ],
  });
}

export function polynomialFits(): string {
  const degrees = [0, 1, 4];
  const nameOf = (degree: number): string => `degree ${degree}`;
  const places = evenlySpaced(0, 4, 41);
  const curves = degrees.map((degree) => {
    const heights = predictPolynomial(fitPolynomial(train.x, train.y, degree), places);
    return Plot.line(transpose([places, heights]), { fx: () => nameOf(degree), strokeWidth: 2 });
  });
  return svgOf({
    width: 660,
    height: 250,
    ...panels(degrees.map(nameOf)),
    x: axis("x", [-0.4, 4.4], indices(5)),
    y: axis("y", [-0.8, 5], indices(5)),
    marks: [
      FRAME,
      curves,
      Plot.dot(transpose([train.x, train.y]), { r: 4, fill: BLUE }),
      Plot.dot(transpose([validation.x, validation.y]), { r: 4, stroke: ORANGE, strokeWidth: 2 }),
    ],
  });
}

export function trainingAndValidation(): string {
  const degrees = indices(5);
  const curves = [
    { name: "training", color: BLUE, ...train },
    { name: "validation", color: ORANGE, ...validation },
  ].flatMap(({ name, color, x, y }) => {
    const points = degrees.map((degree) => {
      const predictions = predictPolynomial(fitPolynomial(train.x, train.y, degree), x);
      return [degree, regressionMetrics(y, predictions).rootMeanSquaredError];
    });
    return [
      Plot.line(points, { stroke: color, strokeWidth: 2 }),
      Plot.dot(points, { r: 4, fill: color }),
      Plot.text(points.slice(-1), { text: [name], textAnchor: "start", dx: 10 }),
    ];
  });
  return svgOf({
    width: 480,
    height: 280,
    marginRight: 80,
    x: axis("degree", [-0.2, 4], degrees),
    y: { ...axis("root mean squared error", [-0.1, 1.6], [0, 0.5, 1, 1.5]), grid: true },
    marks: curves,
  });
}

export function descentPath(): string {
  const { x, y } = lecture;
  const start = [{ weights: [[0]], biases: [0], activation: "identity" as const }];
  const targets = y.map((target) => [target]);
  const steps = indices(25).map((step) => {
    const [{ weights, biases }] = trainNetwork(start, x, targets, { epochs: step + 1, learningRate: 0.2 }).layers;
    return [weights[0][0], biases[0]];
  });
  const path = [[0, 0], ...steps];
  const {
    weights: [slope],
    bias,
  } = fitLeastSquares(x, y);
  // A step d from the minimum adds ‖Xd‖² to the loss, so each direction can be scaled to reach a contour.
  const side = evenlySpaced(-1, 1, 17);
  const half = [...side.map((t) => [t, 1]), ...side.map((t) => [1, -t])];
  // The directions are crowded along the valley, where the contours bend most.
  const directions = [...half, ...half.map(([w, b]) => [-w, -b])].map(([w, b]) => [w, 0.4 * b - w / 2]);
  const contours = [0.15, 0.3, 0.5, 0.75, 1.05].map((level) => {
    const points = directions.map(([w, b]) => {
      const scale = level / Math.sqrt(leastSquaresLoss({ weights: [w], bias: b }, x, [0, 0, 0]));
      return [slope + scale * w, bias + scale * b];
    });
    return Plot.line(points, { strokeOpacity: 0.55, strokeWidth: 1, clip: true });
  });
  return svgOf({
    width: 500,
    height: 340,
    x: axis("w", [-0.15, 1.35], [0, 0.5, 1]),
    y: axis("b", [-0.25, 0.75], [0, 0.5]),
    marks: [
      FRAME,
      contours,
      Plot.line(path, { stroke: ORANGE, strokeWidth: 2 }),
      Plot.dot(path, { r: 3, fill: ORANGE }),
      Plot.dot([[slope, bias]], { r: 8, symbol: "times", stroke: GREEN, strokeWidth: 3 }),
      Plot.text([[0, 0]], { text: ["start"], dy: 14 }),
    ],
  });
}
