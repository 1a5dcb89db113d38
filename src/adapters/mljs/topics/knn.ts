import type { KnnClassifyInput } from "../../../contract/neighbours/knn.js";
import type { Label, Matrix, Vector } from "../../../core/fields.js";
import { type Binding, binding } from "../../npm/libraries.js";

/** ml-knn ships no types. */
type Knn = new (
  x: Matrix,
  y: readonly Label[],
  options: { k: number; distance?: (a: Vector, b: Vector) => number },
) => { predict(queries: Matrix): Label[] };

/** A loop, as in ml.js's own distances, because the first argument is not always an array. */
function manhattan(a: Vector, b: Vector): number {
  let total = 0;
  for (let j = 0; j < a.length; j++) total += Math.abs(a[j] - b[j]);
  return total;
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
