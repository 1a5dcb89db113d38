// Written by `npm run generate` from the files in src/contract and src/reference.
export type * from "./contract/bayes.js";
export type * from "./contract/kmeans.js";
export type * from "./contract/knn.js";
export type * from "./contract/least-squares.js";
export type * from "./contract/losses.js";
export type * from "./contract/metrics.js";
export type * from "./contract/trees.js";
export * from "./reference/bayes.js";
export * from "./reference/kmeans.js";
export * from "./reference/knn.js";
export * from "./reference/least-squares.js";
export * from "./reference/losses.js";
export * from "./reference/metrics.js";
export * from "./reference/trees.js";
