import type { Bug } from "../../bug.js";

export default [
  {
    name: "descent-weights-left-standardised",
    file: "least-squares-gradient-descent",
    truth: "It never divides the weights by the standard deviations, so they stay in standardised units.",
    edits: [["w.map((v, j) => v / stds[j])", "[...w]"]],
  },
  {
    name: "descent-bias-ignores-means",
    file: "least-squares-gradient-descent",
    truth: "It reports the standardised model's bias without taking off the weighted column means.",
    edits: [["b - weights.reduce((s, v, j) => s + v * means[j], 0)", "b"]],
  },
  {
    name: "descent-keeps-last-row-gradient",
    file: "least-squares-gradient-descent",
    truth: "It assigns to the weight gradient instead of adding, so only the last row counts.",
    edits: [["gradW[j] += error", "gradW[j] = error"]],
  },
  {
    name: "normal-intercept-or-true",
    file: "least-squares-normal-equations",
    truth: "It defaults the intercept with a logical or, so false is ignored.",
    edits: [["input.intercept ?? true", "input.intercept || true"]],
  },
  {
    name: "normal-lead-overwritten",
    file: "least-squares-normal-equations",
    truth: "It divides the pivot row by the live pivot, which becomes 1 after the first division.",
    edits: [["m[col][c] /= lead", "m[col][c] /= m[col][col]"]],
  },
  {
    name: "normal-only-forward-elimination",
    file: "least-squares-normal-equations",
    truth: "It eliminates only below the pivot and never back-substitutes.",
    edits: [["if (r === col) continue;", "if (r <= col) continue;"]],
  },
  {
    name: "normal-ones-put-into-input",
    file: "least-squares-normal-equations",
    truth: "It inserts the column of ones into the caller's own rows.",
    edits: [["(intercept ? [1, ...row] : row)", "{ if (intercept) row.unshift(1); return row; }"]],
  },
  {
    name: "slope-over-target-variance",
    file: "least-squares-one-feature",
    truth: "It divides the covariance by the variance of y rather than of x.",
    edits: [["(xs[i] - meanX) ** 2", "(y[i] - meanY) ** 2"]],
  },
  {
    name: "polynomial-one-term-short",
    file: "polynomial-power-sums",
    truth: "It fits degree coefficients rather than degree + 1.",
    edits: [["size = degree + 1", "size = degree"]],
  },
  {
    name: "polynomial-horner-backwards",
    file: "polynomial-power-sums",
    truth: "It runs Horner's rule from the constant term, so predictions use the coefficients reversed.",
    edits: [["coefficients.reduceRight(", "coefficients.reduce("]],
  },
  {
    name: "polynomial-right-side-not-eliminated",
    file: "polynomial-power-sums",
    truth: "Row operations stop short of the right-hand side.",
    edits: [["c <= size", "c < size"]],
  },
  {
    name: "qr-norm-without-root",
    file: "multi-output-gram-schmidt",
    truth: "It normalises each column by its squared length.",
    edits: [["Math.sqrt(dot(q[j], q[j]))", "dot(q[j], q[j])"]],
  },
  {
    name: "qr-weights-include-bias",
    file: "multi-output-gram-schmidt",
    truth: "It reports the bias as the first weight and drops the last weight.",
    edits: [["beta.slice(1)", "beta.slice(0, -1)"]],
  },
  {
    name: "newton-penalty-not-in-gradient",
    file: "logistic-newton",
    truth: "The penalty is in the Hessian but not in the gradient, so the fit heads for the unpenalised optimum.",
    edits: [["penalty[j] * t", "0"]],
  },
  {
    name: "newton-penalty-doubled",
    file: "logistic-newton",
    truth: "It uses 2·l2·w as the penalty's gradient, forgetting the half.",
    edits: [["(j === 0 ? 0 : l2)", "(j === 0 ? 0 : 2 * l2)"]],
  },
  {
    name: "newton-spares-wrong-weight",
    file: "logistic-newton",
    truth: "It leaves the last weight out of the penalty, although the bias comes first.",
    edits: [["(j === 0 ? 0 : l2)", "(j === theta.length - 1 ? 0 : l2)"]],
  },
  {
    name: "newton-probability-columns-swapped",
    file: "logistic-newton",
    truth: "The probability columns are in the opposite order to the classes.",
    edits: [["[1 - p, p]", "[p, 1 - p]"]],
  },
  {
    name: "newton-thresholds-probability-at-zero",
    file: "logistic-newton",
    truth: "It compares the probability with 0, as if it were the score, so it always predicts the second class.",
    edits: [["p > 0.5", "p > 0"]],
  },
  {
    name: "dual-no-upper-bound",
    file: "svm-dual-coordinate-descent",
    truth: "It never caps the multipliers at c, so it always seeks the hard margin.",
    edits: [
      ["Math.min(c, Math.max(0, alphas[i] - gradient / norms[i]))", "Math.max(0, alphas[i] - gradient / norms[i])"],
    ],
  },
  {
    name: "dual-negative-multipliers",
    file: "svm-dual-coordinate-descent",
    truth: "It never clips the multipliers at 0, so rows beyond the margin pull on the plane.",
    edits: [["Math.max(0, alphas[i] - gradient / norms[i])", "alphas[i] - gradient / norms[i]"]],
  },
  {
    name: "dual-scores-without-bias",
    file: "svm-dual-coordinate-descent",
    truth: "It leaves the bias out when scoring the queries.",
    edits: [["dot(w, [1, ...q])", "dot(w.slice(1), q)"]],
  },
] satisfies Bug[];
