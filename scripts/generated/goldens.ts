// Written by `npm run generate` from the files in src/contract.
import type { Loaders } from "../../src/core/topic.js";
import type { GoldenCase } from "../goldens/golden-cases.js";

export const GOLDEN_CASES: Loaders<readonly GoldenCase<any>[]> = {
  "bayes": () => import("../goldens/bayes.js"),
  "boosting": () => import("../goldens/boosting.js"),
  "descent": () => import("../goldens/descent.js"),
  "encoding": () => import("../goldens/encoding.js"),
  "forests": () => import("../goldens/forests.js"),
  "hierarchical": () => import("../goldens/hierarchical.js"),
  "kernel-svm": () => import("../goldens/kernel-svm.js"),
  "kmeans": () => import("../goldens/kmeans.js"),
  "knn": () => import("../goldens/knn.js"),
  "lasso": () => import("../goldens/lasso.js"),
  "least-squares": () => import("../goldens/least-squares.js"),
  "logistic": () => import("../goldens/logistic.js"),
  "losses": () => import("../goldens/losses.js"),
  "metrics": () => import("../goldens/metrics.js"),
  "multi-output": () => import("../goldens/multi-output.js"),
  "networks": () => import("../goldens/networks.js"),
  "pca": () => import("../goldens/pca.js"),
  "ranking": () => import("../goldens/ranking.js"),
  "regression-metrics": () => import("../goldens/regression-metrics.js"),
  "reinforcement": () => import("../goldens/reinforcement.js"),
  "scaling": () => import("../goldens/scaling.js"),
  "splits": () => import("../goldens/splits.js"),
  "stratified-folds": () => import("../goldens/stratified-folds.js"),
  "svm": () => import("../goldens/svm.js"),
  "trees": () => import("../goldens/trees.js"),
};
