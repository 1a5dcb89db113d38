import type { Bug } from "../../bug.js";

export default [
  {
    name: "intercept-false-ignored",
    file: "linreg-normal-equation-inverse",
    truth: "It defaults the flag with ||, so intercept: false still fits an intercept.",
    edits: [["intercept ?? true", "intercept || true"]],
  },
  {
    name: "inverse-pivot-read-live",
    file: "linreg-normal-equation-inverse",
    truth: "It divides the row by the live pivot entry, which turns to 1 partway along the row.",
    edits: [["M[i][j] /= pivot", "M[i][j] /= M[i][i]"]],
  },
  {
    name: "ones-column-on-wrong-side",
    file: "linreg-normal-equation-inverse",
    truth: "It appends the column of ones but reads the bias from the front of theta.",
    edits: [["[1, ...row]", "[...row, 1]"]],
  },
  {
    name: "inverse-clears-only-below",
    file: "linreg-normal-equation-inverse",
    truth: "Gauss-Jordan clears only the rows below the pivot.",
    edits: [["if (r === i) continue;", "if (r <= i) continue;"]],
  },
  {
    name: "queries-not-normalised",
    file: "linreg-feature-normalize-descent",
    truth: "It predicts on raw queries with weights learnt on normalised features.",
    edits: [["dot(normalize(q), theta)", "dot([1, ...q], theta)"]],
  },
  {
    name: "descent-never-updates-intercept",
    file: "linreg-feature-normalize-descent",
    truth: "The update skips theta[0], so the intercept stays at zero.",
    edits: [
      [
        "t - (alpha / y.length) * dot(columns[j], errors)",
        "(j === 0 ? t : t - (alpha / y.length) * dot(columns[j], errors))",
      ],
    ],
  },
  {
    name: "centred-bias-is-mean-y",
    file: "linreg-centred-qr",
    truth: "It uses the mean of y as the bias without undoing the centring of x.",
    edits: [["yMean - dot(xMean, weights)", "yMean"]],
  },
  {
    name: "back-substitution-runs-forwards",
    file: "linreg-centred-qr",
    truth: "Back substitution runs from the first weight, so the later ones are still zero.",
    edits: [["let j = Q.length - 1; j >= 0; j--", "let j = 0; j < Q.length; j++"]],
  },
  {
    name: "gram-schmidt-previous-only",
    file: "linreg-centred-qr",
    truth: "Each column is made orthogonal only to the one just before it.",
    edits: [["let i = 0; i < j; i++", "let i = Math.max(0, j - 1); i < j; i++"]],
  },
  {
    name: "vander-one-column-short",
    file: "polyfit-vander-solve",
    truth: "The Vandermonde matrix lacks the highest power.",
    edits: [["length: degree + 1", "length: degree"]],
  },
  {
    name: "polyval-highest-first",
    file: "polyfit-vander-solve",
    truth: "Horner's rule reads the constant term as the highest coefficient.",
    edits: [["coefficients.reduceRight(", "coefficients.reduce("]],
  },
  {
    name: "vander-caret-for-power",
    file: "polyfit-vander-solve",
    truth: "It writes ^, which is exclusive or, for the power.",
    edits: [["v ** power", "v ^ power"]],
  },
  {
    name: "newton-penalty-missing-from-gradient",
    file: "logreg-newton-hessian",
    truth: "The penalty is in the Hessian but not in the gradient.",
    edits: [["grad[j] += lambda * theta[j];", ""]],
  },
  {
    name: "newton-penalty-doubled",
    file: "logreg-newton-hessian",
    truth: "It differentiates lambda w squared without the half, so the penalty is twice as strong.",
    edits: [
      ["grad[j] += lambda * theta[j];", "grad[j] += 2 * lambda * theta[j];"],
      ["H[j][j] += lambda;", "H[j][j] += 2 * lambda;"],
    ],
  },
  {
    name: "newton-thresholds-logit-at-half",
    file: "logreg-newton-hessian",
    truth: "It compares the raw score, not the probability, with 0.5.",
    edits: [
      ["p.map((v) => classes[v >= 0.5 ? 1 : 0])", "queries.map((q) => classes[dot(weights, q) + bias >= 0.5 ? 1 : 0])"],
    ],
  },
  {
    name: "newton-probability-columns-swapped",
    file: "logreg-newton-hessian",
    truth: "The two probability columns are in the opposite order to the classes.",
    edits: [["[1 - v, v]", "[v, 1 - v]"]],
  },
  {
    name: "newton-stop-test-inverted",
    file: "logreg-newton-hessian",
    truth: "The convergence test is inverted, so it stops after the first real step.",
    edits: [["< 1e-8) break", "> 1e-8) break"]],
  },
  {
    name: "smo-c-taken-as-lambda",
    file: "svm-smo-all-pairs",
    truth: "It treats c as the strength of the penalty, and so solves for 1 / c.",
    edits: [["const { w, b, alphas } = fit(x, y, c);", "const { w, b, alphas } = fit(x, y, 1 / c);"]],
  },
  {
    name: "smo-clip-to-box-only",
    file: "svm-smo-all-pairs",
    truth: "It clips the second multiplier to [0, C] rather than [L, H], so the first can leave its box.",
    edits: [["/ eta, L, H)", "/ eta, 0, C)"]],
  },
  {
    name: "smo-score-subtracts-bias",
    file: "svm-smo-all-pairs",
    truth: "It fits w.x + b but scores with w.x - b.",
    edits: [["dot(w, q) + b", "dot(w, q) - b"]],
  },
  {
    name: "smo-bias-averaged-over-all-rows",
    file: "svm-smo-all-pairs",
    truth: "It averages y - w.x over every row, not only the rows on the margin.",
    edits: [
      [
        "candidates.reduce((best, b) => (hinge(b) < hinge(best) ? b : best))",
        "candidates.reduce((s, b) => s + b, 0) / m",
      ],
    ],
  },
] satisfies Bug[];
