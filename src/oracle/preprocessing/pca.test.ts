import { expect, it } from "vitest";
import contracts from "../../contract/preprocessing/pca.js";
import { profileOf } from "../../core/declaration.js";
import oracles from "./pca.js";

// The variance is largest along the first axis, equal along the next two, and 0 along the last.
const x = [
  [3, 0, 0, 0],
  [-3, 0, 0, 0],
  [0, 1, 0, 0],
  [0, -1, 0, 0],
  [0, 0, 1, 0],
  [0, 0, -1, 0],
];
const input = {
  x,
  k: 2,
  queries: [
    [1, 25, 0, 1],
    [2, 0, 25, 0],
  ],
};
// The second component is (0, 3/5, 4/5, 0).
const turned = [
  [1, 9, 12, 0],
  [2, 12, 16, 0],
];
const judged = (output) => oracles["pca.fit"].judge(input, output, profileOf(contracts["pca.fit"])).status;

it("accepts any direction among tied ones, and either sign", () => {
  const scores = [
    [-1, 15],
    [-2, 20],
  ];
  expect(judged({ reconstructions: turned, scores })).toBe("pass");
  expect(
    judged({
      reconstructions: turned,
      scores,
      components: [
        [-1, 0, 0, 0],
        [0, 0.6, 0.8, 0],
      ],
    }),
  ).toBe("pass");
});

it.each([
  [
    "keeps both tied directions",
    {
      reconstructions: [
        [1, 25, 0, 0],
        [2, 0, 25, 0],
      ],
    },
  ],
  [
    "keeps neither",
    {
      reconstructions: [
        [1, 0, 0, 0],
        [2, 0, 0, 0],
      ],
    },
  ],
  ["drops the first component", { reconstructions: turned.map((row) => row.with(0, 0)) }],
  ["takes another direction for each query", { reconstructions: [turned[0], [2, 0, 25, 0]] }],
  ["holds NaN", { reconstructions: [turned[0], [2, Number.NaN, 16, 0]] }],
  [
    "reports a direction that it did not use",
    {
      components: [
        [1, 0, 0, 0],
        [0, 1, 0, 0],
      ],
    },
  ],
  [
    "changes a sign between queries",
    {
      scores: [
        [1, 15],
        [2, -20],
      ],
    },
  ],
  [
    "swaps its scores",
    {
      scores: [
        [15, 1],
        [20, 2],
      ],
    },
  ],
])("rejects an answer that %s", (_, changes) => {
  expect(judged({ reconstructions: turned, ...changes })).toBe("fail");
});
