import type contracts from "../../src/contract/evaluation/stratified-folds.js";
import type { GoldenCasesFor } from "./golden-cases.js";

export default {
  "split.stratifiedKFold": [
    { id: "cv.stratified/sorted-classes", tier: "core", catches: "Folds cut without regard to class.", input: { y: [..."aaaaaabbb"], k: 3 } },
    { id: "cv.stratified/alternating-classes", tier: "core", catches: "Rows dealt in turn without being grouped by class.", input: { y: [0, 1, 0, 1, 0, 1, 0, 1], k: 2 } },
    { id: "cv.stratified-sizes/spare-rows", tier: "core", catches: "Every class putting its spare row in the first fold.", input: { y: [0, 0, 0, 1, 1, 1], k: 2 } },
    { id: "cv.stratified-sizes/large-remainder", tier: "core", catches: "A class's left-over rows dropped, or all put in one fold.", input: { y: [..."aaaaaaabbbbbb"], k: 4 } },
    { id: "cv.stratified/rare-class", tier: "edge", catches: "Losing a class that has fewer rows than there are folds.", input: { y: [-1, -1, 1, -1, -1, -1], k: 3 } },
    { id: "cv.stratified/object-keys", tier: "edge", catches: "Classes kept in a plain object.", input: { y: ["__proto__", "constructor", "__proto__", "constructor"], k: 2 } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
