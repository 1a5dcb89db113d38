import type { KnnClassifyInput } from "../../../contract/neighbours/knn.js";
import type { Label, Matrix, Vector } from "../../../core/fields.js";
import { type Binding, binding } from "../../npm/libraries.js";

/** ml-knn ships no types. */
type Knn = new (
  x: Matrix,
  y: readonly Label[],
  options: { k: number; distance?: (a: Vector, b: Vector) => number },
) => { predict(queries: Matrix): Label[] };

function manhattan(a: Vector, b: Vector): number {
  return a.reduce((total, value, j) => total + Math.abs(value - b[j]), 0);
}

const bindings: Binding[] = [
  binding<Knn>("ml-knn", (Classifier) => ({
    "knn.classify": {
      accepts: ["metric"],
      run({ x, y, k, queries, metric }: KnnClassifyInput) {
        const distance = metric === "manhattan" ? manhattan : undefined;
        return { predictions: new Classifier(x, y, { k, distance }).predict(queries) };
      },
    },
  })),
];

export default bindings;
