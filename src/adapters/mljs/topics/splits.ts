import type { KFoldInput, StratifiedInput } from "../../../contract/evaluation/splits.js";
import type { Label } from "../../../core/fields.js";
import { type Binding, binding } from "../../npm/libraries.js";

interface Indices {
  readonly trainIndex: number[];
  readonly testIndex: number[];
}

/** The package has no types of its own. */
interface CrossValidation {
  getFolds(features: readonly unknown[], k: number): Indices[];
  sampleAClass(labels: readonly Label[], trainingShare: number): Indices;
  leaveOneOut(
    features: number[],
    labels: number[],
    predict: (train: number[], labels: number[], test: number[]) => number[],
  ): unknown;
}

const positions = (rows: number): number[] => Array.from({ length: rows }, (_, row) => row);
const renamed = ({ trainIndex, testIndex }: Indices) => ({ train: trainIndex, test: testIndex });

const bindings: Binding[] = [
  binding<CrossValidation>("ml-cross-validation", ({ getFolds, sampleAClass, leaveOneOut }) => ({
    "split.kFold": { run: ({ rows, k }: KFoldInput) => ({ folds: getFolds(positions(rows), k).map(renamed) }) },
    "split.leaveOneOut": {
      run({ rows }: Pick<KFoldInput, "rows">) {
        // The folds show only in the rows that the callback is given, so each row holds its own position.
        const folds: { train: number[]; test: number[] }[] = [];
        leaveOneOut(positions(rows), new Array(rows).fill(0), (train, _, test) => {
          folds.push({ train, test });
          return test.map(() => 0);
        });
        return { folds };
      },
    },
    "split.stratified": {
      run: ({ y, testPercent }: StratifiedInput) => renamed(sampleAClass(y, (100 - testPercent) / 100)),
    },
  })),
];

export default bindings;
