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
  "kmeans": () => import("../goldens/kmeans.js"),
  "knn": () => import("../goldens/knn.js"),
  "least-squares": () => import("../goldens/least-squares.js"),
  "logistic": () => import("../goldens/logistic.js"),
  "losses": () => import("../goldens/losses.js"),
  "metrics": () => import("../goldens/metrics.js"),
  "multi-output": () => import("../goldens/multi-output.js"),
  "networks": () => import("../goldens/networks.js"),
  "regression-metrics": () => import("../goldens/regression-metrics.js"),
  "reinforcement": () => import("../goldens/reinforcement.js"),
  "splits": () => import("../goldens/splits.js"),
  "svm": () => import("../goldens/svm.js"),
  "trees": () => import("../goldens/trees.js"),
};
