import { expect, it } from "vitest";
import { project } from "./testing/project.js";

const upTo = (count) => [...Array(count).keys()];
const column = (count) => upTo(count).map((value) => [value]);

const HUGE = [
  ["encode.oneHot", { values: upTo(10_000), queries: upTo(10_000) }],
  ["softmax.fit", { x: column(2000), y: upTo(2000), l2: 1, queries: [[0]] }],
  ["softmax.fit", { x: column(2000), y: upTo(2000), l2: 1, queries: column(5000) }],
  ["gaussianBayes.fit", { x: column(10_000), y: upTo(10_000).map((i) => i >> 1), queries: column(10_000) }],
  ["metrics.confusion", { actual: upTo(10_000), predicted: upTo(10_000) }],
  ["split.leaveOneOut", { rows: 100_000 }],
  ["split.kFold", { rows: 100_000, k: 10_000 }],
];

it.each(["serve", "solve"])(
  "%s refuses a small request for a huge answer, in a small heap, and goes on",
  async (name) => {
    const { child, finished } = project().start(name, { NODE_OPTIONS: "--max-old-space-size=512" });
    const requests = [...HUGE, ["encode.oneHot", { values: [1], queries: [1] }]];
    child.stdin.end(requests.map(([op, input], id) => `${JSON.stringify({ id, op, input })}\n`).join(""));
    const { code, stdout } = await finished;
    const replies = stdout
      .trim()
      .split("\n")
      .map((line) => Object.keys(JSON.parse(line))[1]);
    expect([code, ...replies]).toEqual([0, ...HUGE.map(() => "error"), "output"]);
  },
);
