import type contracts from "../../contract/preprocessing/pca.js";
import type { PcaInput, PcaOutput } from "../../contract/preprocessing/pca.js";
import type { FaultsFor } from "../../core/check.js";
import { dot, meanRow, subtract, sum, transpose, zeros } from "../../reference/math/vectors.js";
import reference, {
  covarianceMatrix,
  fitPca,
  leadingComponents,
  pcaAnswer,
} from "../../reference/preprocessing/pca.js";
import { fitScaler, scaleRows } from "../../reference/preprocessing/scaling.js";
import { atSizes, undeclaredFloat32 } from "../generic/changes.js";
import { firstBatchOfQueries, staleField } from "../generic/requests.js";
import { onePass, pcaBy, powerIteration } from "./pca-steps.js";

const { run: pca } = reference["pca.fit"];

function withOutputs(change: (right: Required<PcaOutput>, input: PcaInput) => Partial<PcaOutput>) {
  return (input: PcaInput): PcaOutput => {
    const right = pca(input);
    return { ...right, ...change(right, input) };
  };
}

/** A PCA that makes something else of the full set of eigenvectors before it keeps the first k. */
function withEigenvectors(change: (all: ReturnType<typeof leadingComponents>) => typeof all) {
  return pcaBy((covariance, k) => {
    const { components, variances } = change(leadingComponents(covariance, covariance.length));
    return { components: components.slice(0, k), variances: variances.slice(0, k) };
  });
}

export default {
  "pca.fit": [
    {
      name: "not-centred",
      mistake: "the mean is not subtracted from the training rows",
      cure: "Centre each column before forming the covariance matrix or taking the SVD.",
      run: pcaBy(leadingComponents, (x, mean) => covarianceMatrix(x, zeros(mean.length))),
      otherRuns: [
        ({ x, k, queries }) => {
          const mean = zeros(x[0].length);
          return pcaAnswer({ mean, ...leadingComponents(covarianceMatrix(x, mean), k) }, queries);
        },
      ],
    },
    {
      name: "mean-of-queries",
      mistake: "the queries are centred on their own mean",
      cure: "Keep the mean of the training rows, and use it for every query.",
      run: ({ x, k, queries }) => pcaAnswer({ ...fitPca(x, k), mean: meanRow(queries) }, queries),
    },
    {
      name: "mean-not-restored",
      mistake: "the mean is not added back to a reconstruction",
      cure: "Add the mean of the training rows to Σ score · component.",
      run: withOutputs(({ reconstructions }, { x }) => {
        const mean = meanRow(x);
        return { reconstructions: reconstructions.map((row) => subtract(row, mean)) };
      }),
    },
    {
      name: "correlation-matrix",
      mistake: "each column is divided by its standard deviation, so the components are the correlation matrix's",
      cure: "Only centre the columns. Scaling them is a step of its own.",
      run: pcaBy(leadingComponents, (x, mean) =>
        covarianceMatrix(scaleRows(fitScaler(x, "standard", { variance: "sample" }), x), zeros(mean.length)),
      ),
    },
    {
      name: "smallest-first",
      mistake: "the components with the smallest variances are kept",
      cure: "Sort the eigenvalues from the largest down. Many solvers return them from the smallest up.",
      run: withEigenvectors((all) => ({
        components: all.components.toReversed(),
        variances: all.variances.toReversed(),
      })),
    },
    {
      name: "transposed-eigenvectors",
      mistake: "the matrix of eigenvectors is read by rows where it holds them in columns",
      cure: "Check which way the solver lays them out.",
      run: withEigenvectors((all) => ({ ...all, components: transpose(all.components) })),
    },
    {
      name: "singular-values",
      mistake: "the singular values of the centred rows are reported as the variances",
      cure: "Square each, and divide by m − 1.",
      run: withOutputs(({ variances }, { x }) => ({
        variances: variances.map((one) => Math.sqrt(one * (x.length - 1))),
      })),
    },
    {
      name: "shares-of-variance",
      mistake: "each variance is reported as a share of the total",
      cure: "Report the eigenvalues themselves.",
      run: withOutputs(({ variances }, { x }) => {
        const total = sum(covarianceMatrix(x, meanRow(x)).map((row, j) => row[j]));
        return { variances: variances.map((one) => one / total) };
      }),
    },
    {
      name: "whitened",
      mistake: "each score is divided by its component's standard deviation",
      cure: "Turn whitening off.",
      run: withOutputs(({ scores, variances }) => ({
        scores: scores.map((row) => row.map((score, c) => score / Math.sqrt(variances[c]))),
      })),
    },
    {
      name: "scores-not-centred",
      mistake: "the scores are found without subtracting the mean from the query",
      cure: "Use (query − mean) · component.",
      run: withOutputs(({ components }, { queries }) => ({
        scores: queries.map((query) => components.map((one) => dot(query, one))),
      })),
    },
    {
      name: "few-power-steps",
      mistake: "power iteration stops after too few steps",
      cure: "Go on until the vector stops changing, or declare a tolerance.",
      ...atSizes([20, 10, 50], (steps) => pcaBy(powerIteration(steps))),
    },
    {
      name: "starts-from-ones",
      mistake: "power iteration starts from a vector of ones, which may be at right angles to the component",
      cure: "Start from a random vector.",
      run: pcaBy(powerIteration(300, () => 1)),
    },
    {
      name: "fixed-threshold",
      mistake: "a covariance below a fixed threshold is taken as 0",
      cure: "Compare it with the largest entry of the matrix.",
      run: pcaBy((matrix, k) =>
        leadingComponents(
          matrix.map((row, a) => row.map((value, b) => (a !== b && Math.abs(value) < 1e-12 ? 0 : value))),
          k,
        ),
      ),
    },
    {
      name: "one-pass",
      mistake: "a covariance is the mean product less the product of the means, which cancels on large values",
      cure: "Subtract the mean from each row before multiplying.",
      run: onePass,
    },
    staleField(pca, "x"),
    firstBatchOfQueries(pca),
    undeclaredFloat32(pca),
  ],
} satisfies FaultsFor<typeof contracts>;
