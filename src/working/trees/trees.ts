/** Decision trees, worked: the cost of each split on a query's way down, and the leaf where it ends. */
import type contracts from "../../contract/trees/trees.js";
import type { Matrix } from "../../core/fields.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { KNOWN_LABELS, WITHIN_TARGETS } from "../classifiers/predictions.js";
import { classCriterion, squaredErrorCriterion } from "./criteria.js";
import { demandWorkable, type Growth, sayCost, workTree } from "./growth.js";

function work<Target, Value>(growth: Growth<Target, Value> & { queries: Matrix }, sheet: Sheet<unknown>): Value[] {
  demandWorkable(growth.x, 1);
  sayCost(growth.criterion, sheet);
  return workTree(growth, growth.queries, sheet);
}

export default {
  "tree.classify": {
    work(input, sheet) {
      const criterion = classCriterion(input.y, input.criterion ?? "gini", sheet);
      return { predictions: work({ ...input, criterion }, sheet).map(({ label }) => label) };
    },
    stages: [KNOWN_LABELS],
  },
  "tree.regress": {
    work: (input, sheet) => ({ predictions: work({ ...input, criterion: squaredErrorCriterion(sheet) }, sheet) }),
    stages: [WITHIN_TARGETS],
  },
} satisfies WorkingsFor<typeof contracts>;
