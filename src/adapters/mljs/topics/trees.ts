import type { TreeClassifyInput } from "../../../contract/trees/trees.js";
import type { Label, Matrix } from "../../../core/fields.js";
import type { Operation } from "../../../core/target.js";
import { type Binding, binding } from "../../npm/libraries.js";
import { unprunedCart } from "../cart-options.js";

/** The package ships no types. */
type Tree = new (options: object) => { train(x: Matrix, y: readonly Label[]): void; predict(queries: Matrix): Label[] };

function operationOf(Model: Tree): Operation<TreeClassifyInput> {
  return {
    accepts: ["maxDepth"],
    run({ x, y, queries, maxDepth }) {
      const model = new Model(unprunedCart(maxDepth));
      model.train(x, y);
      return { predictions: model.predict(queries) };
    },
  };
}

const bindings: Binding[] = [
  binding<{ DecisionTreeClassifier: Tree; DecisionTreeRegression: Tree }>("ml-cart", (library) => ({
    "tree.classify": operationOf(library.DecisionTreeClassifier),
    "tree.regress": operationOf(library.DecisionTreeRegression),
  })),
];

export default bindings;
