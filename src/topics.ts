// Written by `npm run generate` from the files in src/contract.
import { defineTopic, type Topic } from "./contract/support/topic.js";
import bayesContracts from "./contract/bayes.js";
import bayesOracles from "./oracle/bayes.js";
import bayesReference from "./reference/bayes.js";
import encodingContracts from "./contract/encoding.js";
import encodingOracles from "./oracle/encoding.js";
import encodingReference from "./reference/encoding.js";
import hierarchicalContracts from "./contract/hierarchical.js";
import hierarchicalOracles from "./oracle/hierarchical.js";
import hierarchicalReference from "./reference/hierarchical.js";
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
import multiOutputContracts from "./contract/multi-output.js";
import multiOutputOracles from "./oracle/multi-output.js";
import multiOutputReference from "./reference/multi-output.js";
import regressionMetricsContracts from "./contract/regression-metrics.js";
import regressionMetricsOracles from "./oracle/regression-metrics.js";
import regressionMetricsReference from "./reference/regression-metrics.js";
import splitsContracts from "./contract/splits.js";
import splitsOracles from "./oracle/splits.js";
import splitsReference from "./reference/splits.js";
import svmContracts from "./contract/svm.js";
import svmOracles from "./oracle/svm.js";
import svmReference from "./reference/svm.js";
import treesContracts from "./contract/trees.js";
import treesOracles from "./oracle/trees.js";
import treesReference from "./reference/trees.js";

export const TOPICS: Readonly<Record<string, Topic>> = {
  "bayes": defineTopic(bayesContracts, bayesReference, bayesOracles),
  "encoding": defineTopic(encodingContracts, encodingReference, encodingOracles),
  "hierarchical": defineTopic(hierarchicalContracts, hierarchicalReference, hierarchicalOracles),
  "kmeans": defineTopic(kmeansContracts, kmeansReference, kmeansOracles),
  "knn": defineTopic(knnContracts, knnReference, knnOracles),
  "least-squares": defineTopic(leastSquaresContracts, leastSquaresReference, leastSquaresOracles),
  "losses": defineTopic(lossesContracts, lossesReference, lossesOracles),
  "metrics": defineTopic(metricsContracts, metricsReference, metricsOracles),
  "multi-output": defineTopic(multiOutputContracts, multiOutputReference, multiOutputOracles),
  "regression-metrics": defineTopic(regressionMetricsContracts, regressionMetricsReference, regressionMetricsOracles),
  "splits": defineTopic(splitsContracts, splitsReference, splitsOracles),
  "svm": defineTopic(svmContracts, svmReference, svmOracles),
  "trees": defineTopic(treesContracts, treesReference, treesOracles),
};
