import type { Matrix } from "ml-matrix";
import type { LogisticInput } from "../../../contract/linear/logistic.js";
import { Unsupported } from "../../../core/target.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";

type Regression = new () => { train(x: Matrix, y: Matrix): void; predict(queries: Matrix): number[] };

/** A penalty that hardly moves the boundary: a small l2, on columns whose own unit is not small. */
function isAllButUnpenalised({ x, l2 }: LogisticInput): boolean {
  return l2 <= 1e-3 && x[0].every((first, j) => x.some((row) => Math.abs(row[j] - first) >= 1));
}

let Table: typeof Matrix | undefined;

const bindings: Binding[] = [
  // The regression takes only ml-matrix's own tables, and does not export their class.
  binding<typeof import("ml-matrix")>("ml-matrix", (library) => {
    Table = library.Matrix;
    return {};
  }),
  binding<Regression>("ml-logistic-regression", (LogisticRegression) => ({
    "logistic.fit": {
      run(input: Writable<LogisticInput>) {
        if (!Table) throw new Unsupported("ml-matrix is not installed");
        if (!isAllButUnpenalised(input)) throw new Unsupported("the library has no penalty");
        const model = new LogisticRegression();
        model.train(new Table(input.x), Table.columnVector(input.y as number[]));
        return { predictions: model.predict(new Table(input.queries)) };
      },
    },
  })),
];

export default bindings;
