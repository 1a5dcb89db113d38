import type { Bug } from "../../bug.js";

export default [
  {
    name: "one-hot-first-category-lost",
    file: "one-hot-index-of",
    truth: "It treats position 0 as not found, so the first category is all zeros.",
    edits: [["position >= 0", "position > 0"]],
  },
  {
    name: "one-hot-fits-on-queries",
    file: "one-hot-index-of",
    truth: "It learns the categories from the queries rather than the training column.",
    edits: [["fit(values);", "fit(queries);"]],
  },
  {
    name: "value-discounts-reward",
    file: "value-iteration-threshold",
    truth: "It discounts the immediate reward as well.",
    edits: [["reward + discount *", "discount * reward + discount *"]],
  },
  {
    name: "value-change-without-abs",
    file: "value-iteration-threshold",
    truth: "The change lacks its absolute value, so it stops while values are still falling.",
    edits: [["Math.abs(v - values[s])", "v - values[s]"]],
  },
  {
    name: "value-uses-own-state",
    file: "value-iteration-threshold",
    truth: "It weights the current state's value rather than the next state's.",
    edits: [["p * values[t]", "p * values[s]"]],
  },
] satisfies Bug[];
