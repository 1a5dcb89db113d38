import { describe, expect, it } from "vitest";
import { readOutput } from "../../core/contract.js";
import { numeral } from "../../core/numeral.js";
import { targetWith } from "../../faults/testing/audit.js";
import { suite } from "../../suite.js";
import { reference } from "../../targets.js";
import { verify } from "../run/run.js";
import { localSession } from "../transport/local-session.js";
import { answerRows, withFewerDigits } from "./answer-table.js";
import { htmlReport } from "./html.js";
import { terminalReport } from "./terminal.js";

const context = { ...suite, replay: () => "" };
const reportOn = (op, change, id) => {
  const run = (input) => change(reference.operations[op].run(input));
  return verify(suite, () => localSession(targetWith(op, "", run)), { only: [id] });
};

describe("a forgotten bias", async () => {
  const forget = (output) => ({ ...output, predictions: output.predictions.map((value) => value - output.bias) });
  const report = await reportOn("leastSquares.fit", forget, "linreg.normal-equations/noisy-plane");
  const [{ input, marks, working }] = report.results;

  it("has right weights and wrong predictions", () => {
    expect(marks).toEqual({ predictions: "wrong", weights: "right", bias: "right" });
    expect(terminalReport(report, context)).toMatch(/predictions .* wrong\n {2}weights .* right\n {2}bias .* right\n/);
  });

  it("is shown on small distinct whole numbers, with the query among the rows", () => {
    const [xs, [[query]]] = [input.x.flat(), input.queries];
    const numbers = [...xs, ...input.y, query];
    expect(numbers.filter((value) => !Number.isInteger(value) || value < 2 || value > 12)).toEqual([]);
    expect([xs.length, new Set(xs).size, query >= Math.min(...xs) && query <= Math.max(...xs)]).toEqual([3, 3, true]);
  });

  it("is worked in the terminal and on the page", () => {
    expect(working[0]).toMatch(/^mean of x = /);
    for (const render of [terminalReport, htmlReport]) expect(render(report, context)).toContain(working.at(-1));
  });
});

it("lists the expected classes in the target's order", async () => {
  const turn = ({ predictions, classes, probabilities }) => ({
    predictions: predictions.map((label) => classes.find((other) => other !== label)),
    classes: classes.toReversed(),
    probabilities: probabilities.map((row) => row.toReversed()),
  });
  const [{ expected, output, marks }] = (await reportOn("gaussianBayes.fit", turn, "bayes.naive/gaussian-blobs"))
    .results;
  expect(expected.classes).toEqual(output.classes);
  expect(marks).toEqual({ predictions: "wrong", classes: "right", probabilities: "right" });
});

it("does not call a bias right only because its weights are wrong", async () => {
  const flip = (output) => ({ ...output, weights: output.weights.map((weight) => -weight), bias: 5 - output.bias });
  const [{ marks }] = (await reportOn("logistic.fit", flip, "logistic.fit/off-center")).results;
  expect([marks.probabilities, marks.weights, marks.bias === "right"]).toEqual(["right", "wrong", false]);
});

it("never prints two different numbers alike", () => {
  expect(withFewerDigits("expected 0.5, got 0.500000002 (off by 2e-9)")).toBe(
    "expected 0.5, got 0.500000002 (off by 2e-9)",
  );
  expect(withFewerDigits("expected 0.3333333333333333, got 0.75")).toBe("expected 0.333333, got 0.75");
  const result = {
    failure: "wrong",
    expected: { total: 0.5 },
    output: { total: 0.500000002 },
    marks: { total: "wrong" },
  };
  expect(answerRows(result, 80)).toEqual([{ field: "total", expected: "0.5", got: "0.500000002", mark: "wrong" }]);
});

it.each([
  [7 / 3, "7/3"],
  [0.1 + 0.2, "0.3"],
  [-2.3125, "-2.3125"],
  [Math.SQRT2, "1.41421…"],
  [1700000000.5, "1700000000.5"],
  [Math.PI * 1e-9, "3.14159…e-9"],
])("writes %d as %s", (value, text) => {
  expect(numeral(value)).toBe(text);
});

it.each([
  [[0], "the answer should be an object with named fields, but is [0]"],
  [{ label: [0], centers: [[1]] }, 'labels is missing: the fields there are ["label", "centers"]'],
  [{ labels: [0.5], centers: [[1]] }, "labels[0] should be a whole number, but is 0.5"],
  [{ labels: [-1], centers: [[1]] }, "labels[0] should be 0 or more, but is -1"],
  [{ labels: [0], centers: [1] }, "centers[0] should be a list, but is 1"],
  [{ labels: [0], centers: [["1"]] }, 'centers[0][0] should be a number, but is "1"'],
])("says what is amiss in the answer %j", (answer, problem) => {
  expect(readOutput(suite.specs.get("kmeans.fit").contract, { x: [[1]], k: 1 }, answer).problem).toBe(problem);
});
