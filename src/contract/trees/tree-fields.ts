/** The fields that single trees, forests and boosted trees have in common. */
import { z } from "zod";
import { computed, label, list, queryRows, real, trainingRows } from "../../core/fields.js";

export const classification = {
  input: { x: trainingRows, y: list(label, "rows").describe("One label a row."), queries: queryRows },
  output: { predictions: list(label, "queries").describe("One label a query.") },
};

export const regression = {
  input: { x: trainingRows, y: list(real, "rows").describe("One target a row."), queries: queryRows },
  output: { predictions: list(computed, "queries").describe("One number a query.") },
};

export const maxDepth = z.int().min(1).describe("The most splits on the way from a root to a leaf. 1 gives a stump.");

export const share = real.positive().max(1);
