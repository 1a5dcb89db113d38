import { expect, it } from "vitest";
import { workedExample } from "../../testing/worked-examples.js";

const layers = [
  { weights: [[2]], biases: [1], activation: "relu" },
  { weights: [[3]], biases: [-1], activation: "identity" },
];
const data = { layers, x: [[2]], y: [[13]], loss: "squared" };

it("works a gradient forward and then back", async () => {
  const { lines, stages } = await workedExample("network.gradient", data);
  expect(lines).toEqual(
    expect.arrayContaining([
      "    layers[0]: z = [4] + [1] = [5]",
      "    layers[1]: z = [15] + [-1] = [14]",
      "  over the rows, ∂L/∂W = Σ δ·input = [[10]]",
      "  row 0: g = [6], δ = [6]",
      "  over the rows, ∂L/∂W = Σ δ·input = [[12]]",
    ]),
  );
  expect([stages(), stages({ gradient: [{ weights: [[6]], biases: [6] }] })]).toEqual([[true], [false]]);
});

it("can send δ back through weights that were already updated", async () => {
  const { slipped } = await workedExample("network.train", { ...data, learningRate: 0.5, epochs: 1 });
  // The last weight becomes 3 − 0.5·10 = −2, so the hidden δ is −4.
  const answer = slipped(
    "the weight that carries δ back to the layer before is replaced by the weight after its update",
  );
  expect(answer.layers[0]).toEqual({ weights: [[6]], biases: [3] });
});

it.each([
  ["loss.evaluate", { loss: "absolute", scores: [[1], [5]], y: [[3], [2]] }, { total: 2.5 }],
  [
    "network.forward",
    { layers: [{ weights: [[1], [2]], biases: [0, 0], activation: "softmax" }], x: [[1]] },
    { outputs: [[1, 2]] },
  ],
  ["network.classify", { x: [[0], [1]], y: ["a", "b"], hiddenUnits: 8, queries: [[0]] }, { predictions: [0] }],
])("has a stage of %s that a wrong answer breaks", async (op, input, wrong) => {
  const { stages } = await workedExample(op, input);
  expect([stages(), stages(wrong)]).toEqual([[true], [false]]);
});
