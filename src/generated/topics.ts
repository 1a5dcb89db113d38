// Written by `npm run generate` from the files in src/contract.
import { defineTopic, type Topic } from "../core/topic.js";
import bayesContracts from "../contract/bayes/bayes.js";
import bayesOracles from "../oracle/bayes/bayes.js";
import bayesReference from "../reference/bayes/bayes.js";
import boostingContracts from "../contract/trees/boosting.js";
import boostingOracles from "../oracle/trees/boosting.js";
import boostingReference from "../reference/trees/boosting.js";
import descentContracts from "../contract/networks/descent.js";
import descentOracles from "../oracle/networks/descent.js";
import descentReference from "../reference/networks/descent.js";
import encodingContracts from "../contract/preprocessing/encoding.js";
import encodingOracles from "../oracle/preprocessing/encoding.js";
import encodingReference from "../reference/preprocessing/encoding.js";
import forestsContracts from "../contract/trees/forests.js";
import forestsOracles from "../oracle/trees/forests.js";
import forestsReference from "../reference/trees/forests.js";
import hierarchicalContracts from "../contract/clustering/hierarchical.js";
import hierarchicalOracles from "../oracle/clustering/hierarchical.js";
import hierarchicalReference from "../reference/clustering/hierarchical.js";
import kmeansContracts from "../contract/clustering/kmeans.js";
import kmeansOracles from "../oracle/clustering/kmeans.js";
import kmeansReference from "../reference/clustering/kmeans.js";
import knnContracts from "../contract/neighbours/knn.js";
import knnOracles from "../oracle/neighbours/knn.js";
import knnReference from "../reference/neighbours/knn.js";
import leastSquaresContracts from "../contract/linear/least-squares.js";
import leastSquaresOracles from "../oracle/linear/least-squares.js";
import leastSquaresReference from "../reference/linear/least-squares.js";
import logisticContracts from "../contract/linear/logistic.js";
import logisticOracles from "../oracle/linear/logistic.js";
import logisticReference from "../reference/linear/logistic.js";
import lossesContracts from "../contract/networks/losses.js";
import lossesOracles from "../oracle/networks/losses.js";
import lossesReference from "../reference/networks/losses.js";
import metricsContracts from "../contract/evaluation/metrics.js";
import metricsOracles from "../oracle/evaluation/metrics.js";
import metricsReference from "../reference/evaluation/metrics.js";
import multiOutputContracts from "../contract/linear/multi-output.js";
import multiOutputOracles from "../oracle/linear/multi-output.js";
import multiOutputReference from "../reference/linear/multi-output.js";
import networksContracts from "../contract/networks/networks.js";
import networksOracles from "../oracle/networks/networks.js";
import networksReference from "../reference/networks/networks.js";
import regressionMetricsContracts from "../contract/evaluation/regression-metrics.js";
import regressionMetricsOracles from "../oracle/evaluation/regression-metrics.js";
import regressionMetricsReference from "../reference/evaluation/regression-metrics.js";
import reinforcementContracts from "../contract/reinforcement/reinforcement.js";
import reinforcementOracles from "../oracle/reinforcement/reinforcement.js";
import reinforcementReference from "../reference/reinforcement/reinforcement.js";
import splitsContracts from "../contract/evaluation/splits.js";
import splitsOracles from "../oracle/evaluation/splits.js";
import splitsReference from "../reference/evaluation/splits.js";
import svmContracts from "../contract/linear/svm.js";
import svmOracles from "../oracle/linear/svm.js";
import svmReference from "../reference/linear/svm.js";
import treesContracts from "../contract/trees/trees.js";
import treesOracles from "../oracle/trees/trees.js";
import treesReference from "../reference/trees/trees.js";

export const TOPICS: Readonly<Record<string, Topic>> = {
  "bayes": defineTopic("bayes", bayesContracts, bayesReference, bayesOracles),
  "boosting": defineTopic("trees", boostingContracts, boostingReference, boostingOracles),
  "descent": defineTopic("networks", descentContracts, descentReference, descentOracles),
  "encoding": defineTopic("preprocessing", encodingContracts, encodingReference, encodingOracles),
  "forests": defineTopic("trees", forestsContracts, forestsReference, forestsOracles),
  "hierarchical": defineTopic("clustering", hierarchicalContracts, hierarchicalReference, hierarchicalOracles),
  "kmeans": defineTopic("clustering", kmeansContracts, kmeansReference, kmeansOracles),
  "knn": defineTopic("neighbours", knnContracts, knnReference, knnOracles),
  "least-squares": defineTopic("linear", leastSquaresContracts, leastSquaresReference, leastSquaresOracles),
  "logistic": defineTopic("linear", logisticContracts, logisticReference, logisticOracles),
  "losses": defineTopic("networks", lossesContracts, lossesReference, lossesOracles),
  "metrics": defineTopic("evaluation", metricsContracts, metricsReference, metricsOracles),
  "multi-output": defineTopic("linear", multiOutputContracts, multiOutputReference, multiOutputOracles),
  "networks": defineTopic("networks", networksContracts, networksReference, networksOracles),
  "regression-metrics": defineTopic("evaluation", regressionMetricsContracts, regressionMetricsReference, regressionMetricsOracles),
  "reinforcement": defineTopic("reinforcement", reinforcementContracts, reinforcementReference, reinforcementOracles),
  "splits": defineTopic("evaluation", splitsContracts, splitsReference, splitsOracles),
  "svm": defineTopic("linear", svmContracts, svmReference, svmOracles),
  "trees": defineTopic("trees", treesContracts, treesReference, treesOracles),
};

/** Every contract, by the name of its operation. */
export type Contracts =
  & typeof bayesContracts
  & typeof boostingContracts
  & typeof descentContracts
  & typeof encodingContracts
  & typeof forestsContracts
  & typeof hierarchicalContracts
  & typeof kmeansContracts
  & typeof knnContracts
  & typeof leastSquaresContracts
  & typeof logisticContracts
  & typeof lossesContracts
  & typeof metricsContracts
  & typeof multiOutputContracts
  & typeof networksContracts
  & typeof regressionMetricsContracts
  & typeof reinforcementContracts
  & typeof splitsContracts
  & typeof svmContracts
  & typeof treesContracts
