// Written by `npm run generate` from the files in src/contract.
import { defineTopic, type Topic } from "./contract/support/topic.js";
import bayesContracts from "./contract/bayes.js";
import bayesOracles from "./oracle/bayes.js";
import bayesReference from "./reference/bayes.js";
import kmeansContracts from "./contract/kmeans.js";
import kmeansOracles from "./oracle/kmeans.js";
import kmeansReference from "./reference/kmeans.js";
import knnContracts from "./contract/knn.js";
import knnOracles from "./oracle/knn.js";
import knnReference from "./reference/knn.js";
import leastSquaresContracts from "./contract/least-squares.js";
import leastSquaresOracles from "./oracle/least-squares.js";
import leastSquaresReference from "./reference/least-squares.js";
import lossesContracts from "./contract/losses.js";
import lossesOracles from "./oracle/losses.js";
import lossesReference from "./reference/losses.js";
import metricsContracts from "./contract/metrics.js";
import metricsOracles from "./oracle/metrics.js";
import metricsReference from "./reference/metrics.js";
import treesContracts from "./contract/trees.js";
import treesOracles from "./oracle/trees.js";
import treesReference from "./reference/trees.js";

export const TOPICS: Readonly<Record<string, Topic>> = {
  "bayes": defineTopic(bayesContracts, bayesReference, bayesOracles),
  "kmeans": defineTopic(kmeansContracts, kmeansReference, kmeansOracles),
  "knn": defineTopic(knnContracts, knnReference, knnOracles),
  "least-squares": defineTopic(leastSquaresContracts, leastSquaresReference, leastSquaresOracles),
  "losses": defineTopic(lossesContracts, lossesReference, lossesOracles),
  "metrics": defineTopic(metricsContracts, metricsReference, metricsOracles),
  "trees": defineTopic(treesContracts, treesReference, treesOracles),
};
