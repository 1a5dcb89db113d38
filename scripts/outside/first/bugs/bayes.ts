import type { Bug } from "../../bug.js";

export default [
  {
    name: "gaussian-prior-not-logged",
    file: "gaussian-bayes-epsilon",
    truth: "It adds the raw prior to the log-likelihood.",
    edits: [["Math.log(prior)", "prior"]],
  },
  {
    name: "gaussian-no-normaliser",
    file: "gaussian-bayes-epsilon",
    truth: "It leaves out the density's log-variance term.",
    edits: [["score -= 0.5 * Math.log(2 * Math.PI * variances[j]);", ""]],
  },
  {
    name: "gaussian-variance-as-stdev",
    file: "gaussian-bayes-summaries",
    truth: "It uses the variance where the standard deviation belongs.",
    edits: [["Math.sqrt(squares / (values.length - 1))", "squares / (values.length - 1)"]],
  },
  {
    name: "gaussian-best-starts-at-zero",
    file: "gaussian-bayes-summaries",
    truth: "The best log score starts at 0, so negative scores never win and the first label is returned.",
    edits: [["bestScore = -Infinity", "bestScore = 0"]],
  },
  {
    name: "gaussian-summarises-all-rows",
    file: "gaussian-bayes-summaries",
    truth: "Every class is summarised from all the rows, so only the priors differ.",
    edits: [["summarise(rows.map(", "summarise(x.map("]],
  },
  {
    name: "categorical-smooths-by-classes",
    file: "categorical-bayes-counts",
    truth: "The smoothed denominator counts the classes rather than the feature's categories.",
    edits: [["alpha * sizes[j]", "alpha * classes.length"]],
  },
  {
    name: "categorical-zero-smoothing-ignored",
    file: "categorical-bayes-counts",
    truth: "A smoothing of 0 is replaced by the default of 1.",
    edits: [["smoothing ?? 1", "smoothing || 1"]],
  },
  {
    name: "categorical-matches-any-column",
    file: "categorical-bayes-counts",
    truth: "It counts a value wherever it occurs in a row, not only in its own column.",
    edits: [["row[j] === value", "row.includes(value)"]],
  },
  {
    name: "multinomial-divides-by-documents",
    file: "multinomial-bayes-logs",
    truth: "It divides a word's count by the class's documents rather than its words.",
    edits: [["(words + smoothing", "(documents + smoothing"]],
  },
  {
    name: "multinomial-query-presence-only",
    file: "multinomial-bayes-logs",
    truth: "It counts each query word once, however often it occurs.",
    edits: [["s + n * logLikelihoods[c][w]", "(n > 0 ? s + logLikelihoods[c][w] : s)"]],
  },
  {
    name: "multinomial-smoothing-added-once",
    file: "multinomial-bayes-logs",
    truth: "The denominator adds the smoothing once rather than once a word.",
    edits: [["smoothing * vocabulary", "smoothing"]],
  },
] satisfies Bug[];
