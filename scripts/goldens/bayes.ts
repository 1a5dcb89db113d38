import type contracts from "../../src/contract/bayes/bayes.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const threeEach = [0, 0, 0, 1, 1, 1];
const twoBlobs = [[0, 1], [1, 0], [2, 2], [10, 11], [11, 10], [12, 12]];
const switches = { x: [["1", "1"], ["1", "0"], ["1", "1"], ["0", "0"], ["0", "1"]], y: [1, 1, 1, 0, 0] };
const rareValue = { x: [..."xxxxxww"].map((value) => ["u", value]), y: [..."pppppqq"], queries: [["u", "w"]] };
const words = { x: [[3, 0, 1], [2, 1, 0], [1, 0, 0], [0, 2, 4]], y: [0, 0, 0, 1] };

export default {
  "gaussianBayes.fit": [
    {
      id: "bayes.naive/larger-class-wins",
      tier: "core",
      catches: "Ignoring the priors.",
      input: { x: single(0, 2, 0, 2, 1, 3), y: [..."aaaabb"], queries: single(1.75) },
    },
    {
      id: "bayes.naive/narrow-inside-wide",
      tier: "core",
      catches: "A shared variance, a missing 1/σ, or dividing by n − 1: the two classes have the same mean.",
      input: { x: single(-1, 1, -4, 4), y: [0, 0, 1, 1], queries: single(0, 1.5, 2, -6) },
    },
    {
      id: "bayes.naive/third-feature",
      tier: "core",
      catches: "Reading only the first two features.",
      input: { x: [[0, 1, 0], [1, 0, 1], [2, 2, 2], [0, 1, 10], [1, 0, 11], [2, 2, 12]], y: threeEach, queries: [[1, 1, 1], [1, 1, 11]] },
    },
    {
      id: "bayes.naive/one-feature",
      tier: "core",
      catches: "Reading a second feature that is not there.",
      input: { x: single(0, 1, 2, 10, 11, 12), y: threeEach, queries: single(1) },
    },
    {
      id: "bayes.naive/three-queries",
      tier: "core",
      catches: "A shape check that counts queries where it should count features.",
      input: { x: twoBlobs, y: threeEach, queries: [[1, 1], [11, 11], [2, 1]] },
    },
    {
      id: "bayes.naive/constant-column",
      tier: "edge",
      catches: "Dividing by a variance of 0.",
      input: { x: [[5, 0], [5, 1], [5, 2], [5, 10], [5, 11], [5, 12]], y: threeEach, queries: [[5, 1], [5, 11]] },
    },
    {
      id: "bayes.naive/class-of-one-row",
      tier: "edge",
      catches: "A variance of 0/0, which keeps a class from ever winning.",
      input: { x: [[0, 1], [1, 0], [2, 2], [10, 10]], y: [0, 0, 0, 1], queries: [[10, 10]] },
    },
    {
      id: "bayes.naive/size-of-the-floor",
      tier: "edge",
      catches: "A floor other than 1e-9 of the largest variance, which here is all the variance that a class has.",
      input: { x: single(0, 0, 100, 300), y: [0, 0, 1, 1], queries: single(0.0175, 0.02) },
    },
    {
      id: "bayes.naive/far-query",
      tier: "numerics",
      catches: "Exponentiating the scores before comparing them.",
      input: { x: twoBlobs, y: threeEach, queries: [[60, 60]] },
    },
    {
      id: "bayes.naive/timestamps",
      tier: "numerics",
      catches: "A variance from raw sums of squares.",
      input: { x: single(-1, 1, -4, 4).map(([t]) => [1_700_000_000 + t]), y: [0, 0, 1, 1], queries: single(1_700_000_001, 1_700_000_002) },
    },
  ],
  "categoricalBayes.fit": [
    {
      id: "bayes.naive/add-one",
      tier: "core",
      catches: "Smoothing the priors, or leaving the smoothing out of a total.",
      input: { ...switches, queries: [["1", "1"]] },
    },
    {
      id: "bayes.naive/first-feature-decides",
      tier: "core",
      catches: "Scoring only the last feature.",
      input: { x: [["u", "w"], ["v", "w"]], y: ["p", "q"], queries: [["v", "w"]] },
    },
    {
      id: "bayes.naive/product-not-sum",
      tier: "core",
      catches: "Adding frequencies, which picks a class that never had the queried value.",
      input: rareValue,
    },
    {
      id: "bayes.naive/no-smoothing",
      tier: "edge",
      catches: "Taking a smoothing of 0 for none given, or NaN from the logarithm of 0.",
      input: { ...rareValue, smoothing: 0 },
    },
    {
      id: "bayes.naive/class-named-constructor",
      tier: "edge",
      catches: "Classes as keys of a plain object.",
      input: { x: [["u"], ["v"]], y: ["constructor", "q"], queries: [["u"]] },
    },
    {
      id: "bayes.naive/category-named-proto",
      tier: "edge",
      catches: "Categories as keys of a plain object, or an empty name taken for a missing value.",
      input: { x: [["__proto__"], [""], ["toString"]], y: [0, 1, 2], queries: [["toString"], [""], ["__proto__"]] },
    },
  ],
  "multinomialBayes.fit": [
    {
      id: "bayes.naive/repeated-words",
      tier: "core",
      catches: "Counting a word once, or leaving the smoothing out of a total.",
      input: { ...words, queries: [[1, 0, 1], [1, 0, 4], [0, 1, 0]] },
    },
    {
      id: "bayes.naive/half-smoothing",
      tier: "core",
      catches: "Ignoring the smoothing.",
      input: { ...words, queries: [[1, 1, 2]], smoothing: 0.5 },
    },
    {
      id: "bayes.naive/empty-document",
      tier: "edge",
      catches: "Anything but the priors for a query with no words.",
      input: { ...words, queries: [[0, 0, 0]] },
    },
    {
      id: "bayes.naive/long-document",
      tier: "numerics",
      catches: "Multiplying likelihoods until they underflow.",
      input: { ...words, queries: [[100, 400, 900]] },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
