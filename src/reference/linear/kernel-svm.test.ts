import { describe, expect, it } from "vitest";
import { awkwardRows, ordinaryRows } from "../../../properties/generators/datasets.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { dot } from "../math/vectors.js";
import { fitKernelSvm, kernelFeatures, kernelValue, predictKernelSvm } from "./kernel-svm.js";

const rbf = { kernel: "rbf", gamma: 1 / 16 };
const [pair, signs] = frozen([
  [[0], [4]],
  [-1, 1],
]);

it("gives two rows α = 1 / (1 − K), in a model that survives JSON", () => {
  const model = roundTrip(fitKernelSvm(pair, signs, 10, rbf));
  const alpha = 1 / (1 - 1 / Math.E);
  expectNear([model.coefficients, model.bias], [[-alpha, alpha], 0]);
  expectNear(predictKernelSvm(model, [[8]]), { predictions: [1], scores: [alpha * (Math.exp(-1) - Math.exp(-4))] });
});

it("cubes the polynomial kernel by default", () => {
  expect(kernelValue({ kernel: "polynomial", gamma: 0.5 }, [1, 2], [4, -1])).toBe(8);
});

describe("claim kernel.features", () => {
  it("finds features whose dot products are the kernel's values", () => {
    forDraws((draw) => {
      const x = draw.pick([ordinaryRows, awkwardRows])(draw, 12, 2);
      const options = { kernel: draw.pick(["rbf", "polynomial"]), gamma: 1 / 64, degree: 2 };
      const kernel = (a, b) => kernelValue(options, a, b);
      const features = kernelFeatures(x, kernel);
      expectNear(
        features.map((a) => features.map((b) => dot(a, b))),
        x.map((a) => x.map((b) => kernel(a, b))),
      );
    });
  });
});

it.each([
  [/^kernel: is "linear"/, () => fitKernelSvm(pair, signs, 1, { ...rbf, kernel: "linear" })],
  [/^gamma: is 0/, () => fitKernelSvm(pair, signs, 1, { ...rbf, gamma: 0 })],
  [/^degree: is 1.5/, () => fitKernelSvm(pair, signs, 1, { ...rbf, degree: 1.5 })],
  [/^y: holds one class/, () => fitKernelSvm(pair, [1, 1], 1, rbf)],
  [/^x: makes the kernel overflow/, () => fitKernelSvm(pair, signs, 1, { kernel: "polynomial", gamma: 1e200 })],
  [/^queries\[0\]: has length 2/, () => predictKernelSvm(fitKernelSvm(pair, signs, 1, rbf), [[1, 2]])],
])("refuses with %s", (message, fit) => {
  expect(fit).toThrow(message);
});
