import { expect, it } from "vitest";
import { frozen } from "../../testing/seeded.js";
import { stratifiedKFoldSplit } from "./stratified-folds.js";

it("sends the spare rows of successive classes to different folds", () => {
  const y = frozen([..."abcabcabcabc"]);
  const tested = stratifiedKFoldSplit(y, 3, 5).map(({ test }) => test.map((row) => y[row]).join(""));
  expect(tested).toEqual(["aabc", "abbc", "abcc"]);
});

it("names a bad argument", () => {
  expect(() => stratifiedKFoldSplit([0, 1], 3)).toThrow(/^k:/);
  expect(() => stratifiedKFoldSplit([0, "a"], 2)).toThrow(/^y\[1\]:/);
});
