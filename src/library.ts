/** The reference's public functions. spec/guide/library.md describes each. Steps that are not named here may change. */
export type { Classification } from "./contract/classifiers/probability-fields.js";
export {
  type CategoricalBayesModel,
  type CountingBayesOptions,
  fitCategoricalBayes,
  fitGaussianBayes,
  fitMultinomialBayes,
  type GaussianBayesModel,
  type GaussianBayesOptions,
  type MultinomialBayesModel,
  predictCategoricalBayes,
  predictGaussianBayes,
  predictMultinomialBayes,
} from "./reference/bayes/bayes.js";
export {
  agglomerativeClustering,
  type ClusterMerge,
  clusterSse,
  cutMergeTree,
  divisiveClustering,
  type LinkageUpdate,
  mergeClosestClusters,
  mergeTree,
} from "./reference/clustering/hierarchical.js";
export {
  assignToCenters,
  type Clustering,
  type KMeansOptions,
  kMeans,
  kMeansPlusPlusCenters,
  lloyd,
  randomCenters,
  sumOfSquaredErrors,
  updateCenters,
} from "./reference/clustering/kmeans.js";
export { type Segmentation, segmentImage } from "./reference/clustering/segmentation.js";
export {
  type BinaryMetrics,
  binaryMetrics,
  type Confusion,
  confusionMatrix,
  type MulticlassMetrics,
  metricsOfOutcomes,
  multiclassMetrics,
  type Outcomes,
} from "./reference/evaluation/metrics.js";
export {
  type DataRoles,
  growUntilOverfit,
  type ModelChoice,
  type NetworkExamples,
  oneInTenLimit,
  selectAndTest,
  stopAtFirstRise,
  trainWithEarlyStopping,
} from "./reference/evaluation/model-selection.js";
export { type RegressionMetrics, regressionMetrics } from "./reference/evaluation/regression-metrics.js";
export {
  apportionRows,
  balancedSample,
  type CrossValidation,
  crossValidate,
  type HoldoutOptions,
  type HoldoutSplit,
  holdoutSplit,
  kFoldSplit,
  leaveOneOutSplit,
  stratifiedSplit,
  type TrainTestSplit,
} from "./reference/evaluation/splits.js";
export {
  closedFormWeights,
  fitLeastSquares,
  fitPolynomial,
  type LeastSquaresOptions,
  type LinearModel,
  leastSquaresGradient,
  leastSquaresLoss,
  linearResiduals,
  type PolynomialModel,
  polynomialCoefficients,
  predictLinear,
  predictPolynomial,
  withOnes,
} from "./reference/linear/least-squares.js";
export {
  classifyByArgMax,
  fitLeastSquaresClassifier,
  fitLogistic,
  fitSoftmax,
  type LinearClassifier,
  type LogisticModel,
  type LogisticOptions,
  predictLogistic,
  predictSoftmax,
} from "./reference/linear/logistic.js";
export { fitMultiOutput, predictMultiOutput } from "./reference/linear/multi-output.js";
export {
  fitHardMarginSvm,
  fitSvm,
  marginWidth,
  predictSvm,
  type SvmModel,
  type SvmOptions,
  supportVectors,
  svmObjective,
} from "./reference/linear/svm.js";
export { type KnnMetric, knnClassify, knnRegress, nearestNeighbours } from "./reference/neighbours/knn.js";
export {
  type Descent,
  type DescentOptions,
  epochBatches,
  fitNetworkClassifier,
  type NetworkClassifier,
  type NetworkClassifierOptions,
  predictNetworkClass,
  shuffledOrders,
  trainNetwork,
} from "./reference/networks/descent.js";
export { lossOfRows, summedLoss } from "./reference/networks/losses.js";
export {
  hiddenFeatures,
  type Network,
  type NetworkGradient,
  networkGradient,
  networkParameterCount,
  predictNetwork,
  randomNetwork,
} from "./reference/networks/networks.js";
export { fitTransferSvm, predictTransferSvm, type TransferModel } from "./reference/networks/transfer.js";
export { categoriesOf, oneHot } from "./reference/preprocessing/encoding.js";
export {
  actionValues,
  type DecisionPlan,
  type DecisionProcess,
  valueIteration,
} from "./reference/reinforcement/reinforcement.js";
export {
  type AdaBoostOptions,
  adaBoost,
  type BoostedStumps,
  type BoostedTrees,
  type GradientBoostingOptions,
  gradientBoosting,
  predictWithAdaBoost,
  predictWithBoostedTrees,
  type WeightedStump,
} from "./reference/trees/boosting.js";
export {
  averageOfForest,
  type ClassificationForest,
  classificationForest,
  type Forest,
  type ForestOptions,
  forestImportances,
  forestMembers,
  regressionForest,
  voteOfForest,
} from "./reference/trees/forests.js";
export {
  type ClassificationTreeOptions,
  classificationTree,
  type DecisionTree,
  describeTree,
  type ImpurityName,
  predictWithTree,
  regressionTree,
  type TreeCondition,
  type TreeNode,
  type TreeOptions,
  type TreeRule,
  type TreeSplit,
  treeRules,
} from "./reference/trees/trees.js";
