import { describe, expect, it } from "vitest";
import { gridValue, ordinaryRows } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { dot, squaredDistance, transpose } from "../math/vectors.js";
import { predictLinear } from "./least-squares.js";
import { fitHardMarginSvm, fitSvm, marginWidth, predictSvm, supportVectors, svmObjective } from "./svm.js";

/** Ten rows in the plane, with a gap along a slanted line. */
function separable(draw) {
  const y = listOf(10, (i) => (i % 2 ? 1 : -1));
  const x = ordinaryRows(draw, 10, 2).map(([a, b], i) => [b / 2 + y[i] * (1 + Math.abs(a)), b]);
  return { x, y };
}

const marginsOf = (model, x, y) => predictLinear(model, x).map((score, i) => score * y[i]);

describe("claim svm.margin-width", () => {
  it("is the distance between the planes' points on the line along w", () => {
    forDraws((draw) => {
      const model = { weights: [draw.integer(1, 9), gridValue(draw)], bias: gridValue(draw) };
      const pointAt = (score) =>
        model.weights.map((w) => (w * (score - model.bias)) / dot(model.weights, model.weights));
      expectNear(predictLinear(model, [pointAt(-1), pointAt(1)]), [-1, 1]);
      expectNear(marginWidth(model), Math.sqrt(squaredDistance(pointAt(-1), pointAt(1))));
    });
  });
});

describe("claim svm.constraint", () => {
  it("holds in both forms for the hard margin, and with equality in each class", () => {
    forDraws((draw) => {
      const { x, y } = separable(draw);
      const model = fitHardMarginSvm(x, y);
      const scores = predictLinear(model, x);
      expectNear(Math.min(...scores.filter((_, i) => y[i] > 0)), 1, 1e-6);
      expectNear(Math.max(...scores.filter((_, i) => y[i] < 0)), -1, 1e-6);
      expectNear(Math.min(...marginsOf(model, x, y)), 1, 1e-6);
    });
  });
});

describe("claim svm.max-margin", () => {
  it("leaves no direction with a wider gap between the classes", () => {
    forDraws((draw) => {
      const { x, y } = separable(draw);
      const width = marginWidth(fitHardMarginSvm(x, y));
      const gaps = listOf(720, (step) => {
        const along = x.map((row) => dot(row, [Math.cos((step * Math.PI) / 360), Math.sin((step * Math.PI) / 360)]));
        return Math.min(...along.filter((_, i) => y[i] > 0)) - Math.max(...along.filter((_, i) => y[i] < 0));
      });
      expect(Math.max(...gaps)).toBeLessThanOrEqual(width + 1e-5);
      expect(Math.max(...gaps)).toBeGreaterThan(width - 0.3);
    }, 20);
  });
});

describe("claim svm.quadratic-program", () => {
  it("has multipliers that meet the KKT conditions", () => {
    forDraws((draw) => {
      const { x, y } = separable(draw);
      const model = fitHardMarginSvm(x, y);
      const signed = model.alphas.map((alpha, i) => alpha * y[i]);
      expect(Math.min(...model.alphas)).toBeGreaterThanOrEqual(0);
      expectNear([dot(model.alphas, y), transpose(x).map((column) => dot(column, signed))], [0, model.weights]);
      expectNear(
        marginsOf(model, x, y).map((margin, i) => model.alphas[i] * (margin - 1)),
        y.map(() => 0),
        1e-6,
      );
    });
  });
});

describe("claim svm.support-vectors", () => {
  it("gives the same plane from the support vectors alone", () => {
    forDraws((draw) => {
      const { x, y } = separable(draw);
      const { weights, bias, alphas } = fitHardMarginSvm(x, y);
      const kept = supportVectors({ weights, bias, alphas });
      expect(kept.length).toBeLessThan(x.length);
      const again = fitHardMarginSvm(
        kept.map((i) => x[i]),
        kept.map((i) => y[i]),
      );
      expectNear([again.weights, again.bias], [weights, bias], 1e-5);
    });
  });
});

describe("claim svm.inseparable", () => {
  it.each([
    [
      "XOR",
      [
        [0, 0],
        [1, 1],
        [0, 1],
        [1, 0],
      ],
      [-1, -1, 1, 1],
    ],
    ["one row with both labels", [[1], [1]], [-1, 1]],
    [
      "a row on the other hull's edge",
      [
        [0, 0],
        [3, 0],
        [1, 0],
        [1, 5],
      ],
      [-1, -1, 1, 1],
    ],
  ])("finds no hard margin for %s", (_, x, y) => {
    expect(() => fitHardMarginSvm(x, y)).toThrow("x: holds classes that no plane separates");
  });

  it("finds none once a point of one hull joins the other class", () => {
    forDraws((draw) => {
      const { x, y } = separable(draw);
      const between = x[0].map((value, j) => (value + x[2][j] + x[4][j]) / 3);
      expect(() => fitHardMarginSvm([...x, between], [...y, 1])).toThrow("no plane separates");
    }, 30);
  });

  it("takes classes to meet once their gap is under a millionth of the data's radius", () => {
    const widthAt = (gap) => marginWidth(fitHardMarginSvm([[-1000], [0], [gap], [1000]], [-1, -1, 1, 1]));
    expectNear(widthAt(2e-3) / 2e-3, 1, 1e-6);
    expect(() => widthAt(5e-4)).toThrow("no plane separates");
  });

  it("finds a margin that is a thousand times narrower than the data", () => {
    expectNear(
      marginWidth(
        fitHardMarginSvm(
          [
            [0, 0],
            [10, 0],
            [5, 0.01],
            [5, 4],
          ],
          [-1, -1, 1, 1],
        ),
      ),
      0.01,
      1e-6,
    );
  });
});

describe("claim svm.soft-margin", () => {
  it("has the objective ½‖w‖² + c·Σ hinge", () => {
    // The scores are −3, −1 and 3, so the hinges are 0, 2 and 4.
    expect(svmObjective({ weights: [2], bias: -1 }, [[-1], [0], [2]], [-1, 1, -1], 10)).toBe(62);
  });

  it("is the hard margin once c reaches the largest multiplier, and is wider below that", () => {
    forDraws((draw) => {
      const { x, y } = separable(draw);
      const hard = fitHardMarginSvm(x, y);
      const largest = Math.max(...hard.alphas);
      expectNear(fitSvm(x, y, largest).weights, hard.weights, 1e-5);
      const soft = fitSvm(x, y, largest / 20);
      expect(svmObjective(soft, x, y, largest / 20)).toBeLessThan(svmObjective(hard, x, y, largest / 20));
    });
  });
});

describe("models", () => {
  it("predict the same after a trip through JSON", () => {
    const model = roundTrip(fitSvm(frozen([[0], [4]]), frozen([-1, 1]), 1));
    expect(predictSvm(model, [[1.9], [2], [2.1]])).toEqual([-1, -1, 1]);
  });

  it("come from a million rows that are all equal", () => {
    const y = listOf(1_000_000, (i) => (i % 4 === 0 ? -1 : 1));
    const { weights, bias } = fitSvm(
      y.map(() => [3]),
      y,
      1,
    );
    expect([weights, bias]).toEqual([[0], 1]);
  });

  it("lose no digits to an offset", () => {
    expectNear(predictLinear(fitSvm([[1.7e9], [1.7e9 + 4]], [-1, 1], 1), [[1.7e9 + 3]]), [0.5], 1e-6);
  });

  it.each([1e8, 1e20, 1e100])("lose no digits to rows at %d, far on their own side", (far) => {
    const { weights, bias } = fitSvm([[far], [far], [far], [0], [4]], [1, 1, 1, -1, 1], 1);
    expectNear([weights, bias], [[0.5], -1], 1e-6);
  });

  it.each([1e-130, 1e130])("have a hard margin as wide as the gap in a unit of %d", (unit) => {
    expectNear(marginWidth(fitHardMarginSvm([[0], [unit], [3 * unit]], [-1, -1, 1])) / unit, 2, 1e-6);
  });

  it("hold a multiplier of exactly c where the bound is reached", () => {
    expect(fitSvm([[-0.1], [0.1]], [-1, 1], 0.9).alphas).toEqual([0.9, 0.9]);
  });

  it("are optimal where the features' units run from 0.001 to 1,000", () => {
    forDraws((draw) => {
      const plain = listOf(200, () => listOf(7, () => draw.integer(-1000, 1000) / 1000));
      const y = plain.map((row) => (row[3] + row[6] + draw.integer(-10, 10) / 10 > 0 ? 1 : -1));
      const x = plain.map((row) => row.map((value, j) => value * 10 ** (j - 3)));
      const model = fitSvm(x, y, 1);
      // The dual's value is a lower bound on every objective.
      const signed = model.alphas.map((alpha, i) => alpha * y[i]);
      const weights = transpose(x).map((column) => dot(column, signed));
      expectNear(svmObjective(model, x, y, 1), dot(signed, y) - dot(weights, weights) / 2, 1e-6);
    }, 3);
  });

  it("are refused, not guessed, when no plane in doubles meets the tolerance", () => {
    // Several rows lie on the margin, and rounding keeps them from agreeing on one bias.
    const x = listOf(40, (i) => listOf(20, (j) => Math.sin((i + 1) * (j + 1) ** 2)));
    const y = listOf(40, (i) => (i % 3 === 0 ? 1 : -1));
    expect(() => fitSvm(x, y, 100, { tolerance: 1e-300 })).toThrow("the SVM did not converge");
  });
});

describe("bad input", () => {
  it.each([
    [() => fitSvm([[1], [2]], [1, 1], 1), "y: holds one class, but both -1 and 1 are needed"],
    [() => fitSvm([[1], [2]], [-1, -1], 1), "y: holds one class"],
    [() => fitSvm([[1], [2]], [0, 1], 1), "y[0]: is 0, but must be -1 or 1"],
    [() => fitSvm([[1], [2]], [1], 1), "y: has length 1, but 2 is needed"],
    [() => fitSvm([[1], [Number.NaN]], [-1, 1], 1), "x[1][0]: is NaN"],
    [() => fitSvm([[1], [2]], [-1, 1], 0), "c: is 0, but must be a finite number above 0"],
    [() => fitSvm([[1], [2]], [-1, 1], 1, { tolerance: 0 }), "tolerance: is 0"],
    [() => fitSvm([[0], [1e200]], [-1, 1], 1), "x: holds numbers so far apart that their squares overflow"],
    [() => fitHardMarginSvm([[0], [1e-200]], [-1, 1]), "x: holds numbers so close that their squares underflow"],
    [() => svmObjective({ weights: [1], bias: 0 }, [[1]], [2], 1), "y[0]: is 2"],
  ])("is refused by name and cause: %#", (call, message) => {
    expect(call).toThrow(message);
  });
});
