import type { Bug } from "../../bug.js";

export default [
  {
    name: "prior-added-without-log",
    file: "gaussian-nb-log-posterior",
    truth: "It adds the raw prior to the log likelihood.",
    edits: [["Math.log(s.prior) +", "s.prior +"]],
  },
  {
    name: "log-pdf-squares-variance",
    file: "gaussian-nb-log-posterior",
    truth: "It treats the variance as a standard deviation and squares it in the exponent.",
    edits: [["/ (2 * s2)", "/ (2 * s2 ** 2)"]],
  },
  {
    name: "log-pdf-drops-normaliser",
    file: "gaussian-nb-log-posterior",
    truth: "It drops the log normaliser as a constant, though it depends on the class.",
    edits: [["-0.5 * Math.log(2 * Math.PI * s2) - (v - mu) ** 2", "-((v - mu) ** 2)"]],
  },
  {
    name: "variance-over-all-classes",
    file: "gaussian-nb-log-posterior",
    truth: "Variances are taken over all the rows rather than the class's own.",
    edits: [
      [
        "columns.map((column) => variance(column) + epsilon)",
        "transpose(X).map((column) => variance(column) + epsilon)",
      ],
    ],
  },
  {
    name: "density-overwrites-product",
    file: "gaussian-nb-summarize-by-class",
    truth: "Each density replaces the running product rather than multiplying it.",
    edits: [["probability *= calc", "probability = calc"]],
  },
  {
    name: "exponent-misses-parentheses",
    file: "gaussian-nb-summarize-by-class",
    truth: "Missing parentheses multiply the exponent by the variance rather than dividing.",
    edits: [["/ (2 * sd ** 2)", "/ 2 * sd ** 2"]],
  },
  {
    name: "smoothing-counts-classes",
    file: "multinomial-nb-feature-log-prob",
    truth: "The smoothed denominator adds alpha for each class rather than each feature.",
    edits: [["alpha * counts.length", "alpha * this.classes.length"]],
  },
  {
    name: "multinomial-denominator-counts-rows",
    file: "multinomial-nb-feature-log-prob",
    truth: "The denominator counts the class's documents rather than its words.",
    edits: [["sum(counts) + alpha", "rows.length + alpha"]],
  },
  {
    name: "multinomial-ignores-repeats",
    file: "multinomial-nb-feature-log-prob",
    truth: "At prediction a word counts once however often it occurs.",
    edits: [["dot(row, logProb)", "dot(row.map(Math.sign), logProb)"]],
  },
  {
    name: "levels-counted-within-class",
    file: "categorical-nb-likelihood-tables",
    truth: "The number of categories in the denominator is that seen in the class only.",
    edits: [["alpha * nLevels[j]", "alpha * tables[j].size"]],
  },
  {
    name: "smoothing-only-for-unseen",
    file: "categorical-nb-likelihood-tables",
    truth: "Misplaced parentheses add alpha only to categories with no count.",
    edits: [["((tables[j].get(v) ?? 0) + alpha)", "(tables[j].get(v) ?? 0 + alpha)"]],
  },
  {
    name: "zero-smoothing-becomes-one",
    file: "categorical-nb-likelihood-tables",
    truth: "It defaults alpha with ||, so smoothing 0 becomes 1.",
    edits: [["smoothing ?? 1", "smoothing || 1"]],
  },
] satisfies Bug[];
