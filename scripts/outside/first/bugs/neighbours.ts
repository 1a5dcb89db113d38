import type { Bug } from "../../bug.js";

export default [
  {
    name: "knn-sorts-downwards",
    file: "knn-sort-and-count",
    truth: "It sorts the distances downwards, so it takes the k farthest rows.",
    edits: [["a.d - b.d", "b.d - a.d"]],
  },
  {
    name: "knn-skips-nearest",
    file: "knn-sort-and-count",
    truth: "It skips the nearest row, as if that were the query itself.",
    edits: [["slice(0, k)", "slice(1, k + 1)"]],
  },
  {
    name: "knn-drops-last-feature",
    file: "knn-sort-and-count",
    truth: "The distance leaves out the last column, as if it were the label.",
    edits: [["j < a.length", "j < a.length - 1"]],
  },
  {
    name: "knn-best-count-stale",
    file: "knn-sort-and-count",
    truth: "It never updates the best count, so the last label seen wins.",
    edits: [["most = count;", ""]],
  },
  {
    name: "knn-votes-carry-over",
    file: "knn-sort-and-count",
    truth: "One vote table serves all queries and is never cleared.",
    edits: [
      ["const votes = new Map<Label, number>();", ""],
      ["const predictions: Label[] = [];", "const predictions: Label[] = []; const votes = new Map<Label, number>();"],
    ],
  },
  {
    name: "knn-manhattan-without-abs",
    file: "knn-insertion-list",
    truth: "The Manhattan distance sums signed differences.",
    edits: [["Math.abs(v - b[j])", "(v - b[j])"]],
  },
  {
    name: "knn-list-one-short",
    file: "knn-insertion-list",
    truth: "The list is trimmed on reaching k, so only k − 1 neighbours vote.",
    edits: [["best.length > k", "best.length >= k"]],
  },
  {
    name: "knn-returns-vote-count",
    file: "knn-insertion-list",
    truth: "It returns the greatest number of votes instead of the class that has them.",
    edits: [["tally.indexOf(Math.max(...tally))", "Math.max(...tally)"]],
  },
  {
    name: "knn-mean-over-all-rows",
    file: "knn-regress-argsort",
    truth: "It divides the neighbours' total by the number of rows rather than by k.",
    edits: [["total / k", "total / x.length"]],
  },
  {
    name: "knn-sorts-distances-as-text",
    file: "knn-regress-argsort",
    truth: "It sorts the distances as strings, so 10 comes before 2.",
    edits: [
      [
        "[...distances.keys()].sort((i, j) => distances[i] - distances[j])",
        "distances.toSorted().map((d) => distances.indexOf(d))",
      ],
    ],
  },
  {
    name: "knn-power-is-xor",
    file: "knn-regress-argsort",
    truth: "It writes the power with ^, which is a bitwise exclusive or.",
    edits: [["Math.abs(a[j] - b[j]) ** p", "Math.abs(a[j] - b[j]) ^ p"]],
  },
] satisfies Bug[];
