import type { RandomForestClassifier, RandomForestRegression } from "ml-random-forest";
import type { ForestRegressInput } from "../../../contract/trees/forests.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";
import { unprunedCart } from "../cart-options.js";

type Input = Writable<ForestRegressInput>;
type Model = RandomForestClassifier | RandomForestRegression;

const accepts = ["maxDepth", "bootstrap", "maxSamples", "maxFeatures", "seed"];

function trained<Forest extends Model>(Kind: new (options: object) => Forest, input: Input): Forest {
  const { x, y, queries: _, trees, maxDepth, bootstrap = true, ...options } = input;
  const model = new Kind({
    ...options,
    // The library reads a maxSamples of 1 as one row, and by default takes them all.
    maxSamples: options.maxSamples === 1 ? undefined : options.maxSamples,
    nEstimators: trees,
    useSampleBagging: bootstrap,
    // The classifier draws features with replacement by default, so a tree would not see the share that is asked for.
    replacement: false,
    // The operation has no out-of-bag estimate.
    noOOB: true,
    treeOptions: unprunedCart(maxDepth),
  });
  model.train(x, y);
  return model;
}

function answerOf(model: Model, queries: number[][]): object {
  return {
    predictions: model.predict(queries),
    members: model.predictionValues(queries).transpose().to2DArray(),
    // The package's types leave this method out.
    importances: (model as unknown as { featureImportance(): number[] }).featureImportance(),
  };
}

const bindings: Binding[] = [
  binding<typeof import("ml-random-forest")>("ml-random-forest", (library) => ({
    "forest.classify": {
      accepts,
      // Its types give labels as numbers.
      labels: "integers",
      run(input: Input) {
        const model = trained(library.RandomForestClassifier, input);
        const classes = [...new Set(input.y)];
        const byClass = classes.map((label) => model.predictProbability(input.queries, label));
        const probabilities = input.queries.map((_, i) => byClass.map((shares) => shares[i]));
        return { ...answerOf(model, input.queries), classes, probabilities };
      },
    },
    "forest.regress": {
      accepts,
      run: (input: Input) => answerOf(trained(library.RandomForestRegression, input), input.queries),
    },
  })),
];

export default bindings;
