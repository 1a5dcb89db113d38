/** The separate demands on a split or a sample. Each is a matter of counting, whichever rows were chosen. */
import type {
  FoldsOutput,
  HoldoutInput,
  HoldoutOutput,
  ResampleInput,
  ResampleOutput,
  StratifiedInput,
  StratifiedOutput,
} from "../../contract/evaluation/splits.js";
import type { Stage } from "../../core/working.js";
import { occurrences, type Positions, roundingsOf } from "../../oracle/evaluation/row-sets.js";
import { positionsByClass } from "../../reference/evaluation/splits.js";

/** `divisions` gives each list of parts that must hold every row once. */
function partitionStages<Input extends { rows: number } | { y: readonly unknown[] }, Output>(
  parts: string,
  divisions: (output: Output) => readonly (readonly Positions[])[],
): Stage<Input, Output>[] {
  const always = (test: (times: number) => boolean) => (input: Input, output: Output) =>
    divisions(output).every((lists) => occurrences("rows" in input ? input.rows : input.y.length, lists).every(test));
  return [
    { right: `no row occurs twice in ${parts}`, wrong: `a row occurs twice in ${parts}`, holds: always((n) => n <= 1) },
    { right: `no row is missing from ${parts}`, wrong: `a row is missing from ${parts}`, holds: always((n) => n >= 1) },
  ];
}

export const FOLD_STAGES: readonly Stage<{ rows: number }, FoldsOutput>[] = [
  ...partitionStages("the folds' test parts", ({ folds }: FoldsOutput) => [folds.map(({ test }) => test)]),
  {
    right: "every test part has at least rows / folds rows, rounded down",
    wrong: "a test part has fewer than rows / folds rows, rounded down",
    holds: ({ rows }, { folds }) => folds.every(({ test }) => test.length >= Math.floor(rows / folds.length)),
  },
  ...partitionStages("a fold's training and test parts", ({ folds }: FoldsOutput) =>
    folds.map(({ train, test }) => [train, test]),
  ),
];

export const HOLDOUT_STAGES: readonly Stage<HoldoutInput, HoldoutOutput>[] = [
  ...partitionStages<HoldoutInput, HoldoutOutput>("the parts", ({ train, test, validation = [] }) => [
    [train, test, validation],
  ]),
  ...(["test", "validation"] as const).map(
    (part): Stage<HoldoutInput, HoldoutOutput> => ({
      right: `the ${part} part has the right size`,
      wrong: `the ${part} part has the wrong size`,
      holds(input, output) {
        const [percent, size] = [input[`${part}Percent`], output[part]?.length];
        if (percent === undefined || size === undefined) return undefined;
        if (roundingsOf(input.rows, percent).includes(size)) return true;
        // As the rest of two other rounded parts, it may be up to two rows from its quota.
        return Math.abs(size - (input.rows * percent) / 100) > (input.validationPercent ? 2 : 1) ? false : undefined;
      },
    }),
  ),
];

export const STRATIFIED_STAGES: readonly Stage<StratifiedInput, StratifiedOutput>[] = [
  ...partitionStages<StratifiedInput, StratifiedOutput>("the two parts", ({ train, test }) => [[train, test]]),
  {
    right: "each class gives its share of rows to the test part",
    wrong: "a class does not give its share of rows to the test part",
    holds({ y, testPercent }, { test }) {
      const rounds = (part: number, whole: number): boolean =>
        positionsByClass(y).every((rows) =>
          roundingsOf(rows.length, part, whole).includes(test.filter((i) => y[i] === y[rows[0]]).length),
        );
      const isSized = roundingsOf(y.length, testPercent).includes(test.length);
      return rounds(testPercent, 100) || (isSized && rounds(test.length, y.length));
    },
  },
];

export const RESAMPLE_STAGES: readonly Stage<ResampleInput, ResampleOutput>[] = [
  {
    right: "the classes have equal counts in the sample",
    wrong: "the classes have unequal counts in the sample",
    holds: ({ y }, { sample }) =>
      new Set([...new Set(y)].map((name) => sample.filter((i) => y[i] === name).length)).size === 1,
  },
  {
    right: "oversampling keeps every row",
    wrong: "oversampling loses a row",
    holds: ({ y, method }, { sample }) => (method === "oversample" ? new Set(sample).size === y.length : undefined),
  },
  {
    right: "undersampling repeats no row",
    wrong: "undersampling repeats a row",
    holds: ({ method }, { sample }) => (method === "undersample" ? new Set(sample).size === sample.length : undefined),
  },
];
