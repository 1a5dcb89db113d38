import type contracts from "../../contract/trees/forests.js";
import type { ForestClassifyInput, ForestRegressInput } from "../../contract/trees/forests.js";
import type { Fault, FaultsFor } from "../../core/check.js";
import type { Matrix } from "../../core/fields.js";
import { argMax, indices, meanRow, transpose } from "../../reference/math/vectors.js";
import reference, { forestSamples } from "../../reference/trees/forests.js";
import { median, undeclaredFloat32 } from "../generic/changes.js";

const { run: classify } = reference["forest.classify"];
const { run: regress } = reference["forest.regress"];

/** The input with its samples changed and made explicit. */
export function withSamples<Input extends ForestClassifyInput>(
  input: Input,
  change: (samples: Matrix) => Matrix,
): Input {
  const samples = change(forestSamples(input.x.length, input));
  return { ...input, samples, bootstrap: undefined, maxSamples: undefined };
}

function samplingFaults<Input extends ForestClassifyInput, Output>(
  run: (input: Input) => Output,
): Fault<Input, Output>[] {
  // A forest that samples wrongly does not say so.
  const fit = (input: Input): Output => ({ ...run(input), samples: undefined });
  const drawing =
    (change: (samples: Matrix, rows: number) => Matrix) =>
    (input: Input): Output =>
      fit(
        input.samples || input.bootstrap === false ? input : withSamples(input, (all) => change(all, input.x.length)),
      );
  return [
    {
      name: "trees-all-alike",
      mistake: "every tree gets the same sample",
      cure: "Seed the generator once for the forest, not once for each tree.",
      run: drawing((samples) => samples.map(() => samples[0])),
    },
    {
      name: "no-bootstrap",
      mistake: "rows are not drawn with replacement",
      cure: "Draw each row of a sample independently, so that some repeat and some are left out.",
      run: drawing((samples, rows) => samples.map((sample) => sample.map((_, i) => (sample[0] + i) % rows))),
    },
    {
      name: "first-rows-only",
      mistake: "maxSamples keeps the first rows, and samples only from those",
      cure: "Draw the smaller sample from all the rows.",
      run: drawing((samples) => samples.map((sample) => sample.map((row) => row % sample.length))),
    },
    {
      name: "last-row-never-drawn",
      mistake: "the last row is never drawn",
      cure: "Draw from 0 to rows − 1 with both ends included.",
      run: drawing((samples, rows) => samples.map((sample) => sample.map((row) => row % Math.max(1, rows - 1)))),
    },
    {
      name: "repeats-dropped",
      mistake: "a row that is drawn twice counts once",
      cure: "Keep the repeats, or weight each row by how often it was drawn.",
      run: (input) => fit(withSamples(input, (samples) => samples.map((sample) => [...new Set(sample)]))),
    },
    {
      name: "ignores-max-samples",
      mistake: "maxSamples is ignored",
      cure: "Draw that share of the number of rows for each tree.",
      run: (input) => fit({ ...input, maxSamples: undefined }),
    },
    {
      name: "ignores-max-features",
      mistake: "maxFeatures is ignored",
      cure: "Choose each split from a random subset of the features.",
      run: (input) => fit({ ...input, maxFeatures: undefined }),
    },
    {
      name: "first-features-only",
      mistake: "maxFeatures keeps the first features",
      cure: "Draw the features at random, anew for each split or tree.",
      run(input) {
        const { x, trees, maxFeatures } = input;
        const first = indices(Math.ceil((maxFeatures ?? 1) * x[0].length));
        return fit(
          maxFeatures ? { ...input, maxFeatures: undefined, columns: indices(trees).map(() => first) } : input,
        );
      },
    },
    {
      name: "ignores-depth",
      mistake: "maxDepth is not passed on to the trees",
      cure: "Give every tree the forest's maxDepth.",
      run: (input) => fit({ ...input, maxDepth: undefined }),
    },
    {
      name: "ignores-seed",
      mistake: "the seed is ignored",
      cure: "Pass the seed to the generator that draws rows and features.",
      run: (input) => fit({ ...input, seed: 0 }),
    },
    {
      name: "needs-out-of-bag-rows",
      fails: "error",
      mistake: "training fails when a sample leaves no row out",
      cure: "Skip such a tree when scoring out of bag.",
      run(input) {
        const isWhole = (sample: readonly number[]): boolean => new Set(sample).size === input.x.length;
        if (input.bootstrap !== false && forestSamples(input.x.length, input).some(isWhole))
          throw new RangeError("no rows");
        return fit(input);
      },
    },
  ];
}

export default {
  "forest.classify": [
    {
      name: "first-vote-lost",
      mistake: "the first tree's vote is not counted",
      cure: "Start the count at zero, not at the first vote.",
      run(input) {
        const { classes, members } = classify(input);
        const votesFor = (i: number, name: unknown): number =>
          members.slice(1).filter((labels) => labels[i] === name).length;
        const probabilities = input.queries.map((_, i) => classes.map((name) => votesFor(i, name) / input.trees));
        return { predictions: probabilities.map((shares) => classes[argMax(shares)]), classes, probabilities };
      },
    },
    {
      name: "median-label",
      mistake: "the prediction is the median of the trees' labels",
      cure: "Predict the label with the most votes.",
      run(input) {
        const { classes, members } = classify(input);
        const votes = transpose(members.map((labels) => labels.map((label) => classes.indexOf(label))));
        return { predictions: votes.map((each) => classes[Math.floor(median(each))]) };
      },
    },
    {
      name: "importances-nan",
      mistake: "importances are 0/0 once some tree has no split",
      cure: "Leave a tree that gains nothing out of the importances.",
      run(input) {
        const output = classify(input);
        const hasBareTree = output.samples.some((rows) => new Set(rows.map((row) => input.y[row])).size === 1);
        return hasBareTree ? { ...output, importances: output.importances.map(() => Number.NaN) } : output;
      },
    },
    ...samplingFaults(classify),
  ],
  "forest.regress": [
    {
      name: "median-of-trees",
      mistake: "the prediction is the median of the trees' predictions",
      cure: "Take their mean.",
      run: (input) => ({ predictions: transpose(regress(input).members).map(median) }),
    },
    {
      name: "hundred-trees",
      mistake: "only the first 100 trees are averaged",
      cure: "Grow and average as many trees as are asked for.",
      run: (input) => ({ predictions: meanRow(regress(input).members.slice(0, 100)) }),
    },
    undeclaredFloat32((input: ForestRegressInput) => ({ predictions: regress(input).predictions })),
    ...samplingFaults(regress),
  ],
} satisfies FaultsFor<typeof contracts>;
