import type contracts from "../../src/contract/evaluation/splits.js";
import type { GoldenCasesFor } from "./golden-cases.js";

const lecture = { testPercent: 15, validationPercent: 5 };
const times = <Name>(count: number, name: Name): Name[] => Array.from({ length: count }, () => name);
const uneven = [...times(5, "a"), ...times(2, "b"), ...times(3, "c")];

export default {
  "split.kFold": [
    { id: "cv.k-fold/even", tier: "core", catches: "Train and test swapped, or overlapping.", input: { rows: 6, k: 3 } },
    { id: "cv.k-fold/ten-folds", tier: "core", catches: "Rounding the fold size up, which leaves the last folds short.", input: { rows: 23, k: 10 } },
    { id: "cv.k-fold/large-remainder", tier: "core", catches: "Dropping left-over rows that would fill further folds.", input: { rows: 14, k: 5 } },
    { id: "split.partition/seed-zero", tier: "core", catches: "A seed of 0 that leaves the rows in order.", input: { rows: 64, k: 2, seed: 0 } },
    { id: "cv.leave-one-out/k-equals-rows", tier: "edge", catches: "Refusing as many folds as rows.", input: { rows: 4, k: 4 } },
    { id: "cv.k-fold/two-rows", tier: "edge", catches: "Trouble with the smallest input.", input: { rows: 2, k: 2 } },
  ],
  "split.leaveOneOut": [
    { id: "cv.leave-one-out/three-rows", tier: "core", catches: "A missing fold, or a test row that is trained on.", input: { rows: 3 } },
    { id: "cv.leave-one-out/two-rows", tier: "edge", catches: "Trouble with the smallest input.", input: { rows: 2 } },
  ],
  "split.holdout": [
    { id: "split.80-15-5/hundred", tier: "core", catches: "Test and validation swapped, or a share taken of what is left.", input: { rows: 100, ...lecture } },
    { id: "split.80-15-5/twenty", tier: "core", catches: "A part of one row that comes out empty.", input: { rows: 20, ...lecture } },
    { id: "split.80-15-5/twenty-three", tier: "core", catches: "Rounding each part on its own, which loses a row.", input: { rows: 23, ...lecture } },
    { id: "split.partition/two-parts", tier: "core", catches: "The share given to the training part.", input: { rows: 10, testPercent: 20 } },
    { id: "split.partition/holdout-seed-zero", tier: "core", catches: "A seed of 0 that leaves the rows in order.", input: { rows: 64, testPercent: 50, seed: 0 } },
  ],
  "split.stratified": [
    { id: "split.stratified/three-classes", tier: "core", catches: "Drawing from all classes together.", input: { y: [...times(20, 0), ...times(12, 1), ...times(4, 2)], testPercent: 25 } },
    { id: "split.stratified/signs", tier: "edge", catches: "Class counts in an object's key order, which puts 1 before -1.", input: { y: [...times(8, -1), 1, 1], testPercent: 50 } },
    { id: "split.stratified/object-keys", tier: "edge", catches: "Classes kept in a plain object.", input: { y: [...times(4, "__proto__"), ...times(6, "constructor")], testPercent: 50 } },
  ],
  "balance.resample": [
    { id: "balance.equal/oversampled", tier: "core", catches: "Repeating a class only a whole number of times.", input: { y: uneven, method: "oversample" } },
    { id: "balance.equal/undersampled", tier: "core", catches: "Shrinking only the largest class.", input: { y: uneven, method: "undersample" } },
    { id: "balance.equal/one-class", tier: "edge", catches: "Assuming at least two classes.", input: { y: [7, 7, 7], method: "oversample" } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
