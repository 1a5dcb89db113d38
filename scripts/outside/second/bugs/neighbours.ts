import type { Bug } from "../../bug.js";

export default [
  {
    name: "argsort-ranks-not-order",
    file: "knn-argsort-counter",
    truth: "argsort returns each distance's rank rather than the sorting order.",
    edits: [
      [
        "values.map((_, i) => i).sort((i, j) => values[i] - values[j])",
        "values.map((v) => values.toSorted((a, b) => a - b).indexOf(v))",
      ],
    ],
  },
  {
    name: "manhattan-abs-outside-sum",
    file: "knn-argsort-counter",
    truth: "The Manhattan distance takes the absolute value after summing.",
    edits: [["sum(a.map((v, j) => Math.abs(v - b[j])))", "Math.abs(sum(a.map((v, j) => v - b[j])))"]],
  },
  {
    name: "counter-sorted-ascending",
    file: "knn-argsort-counter",
    truth: "The counter is sorted upwards, so the rarest label among the neighbours wins.",
    edits: [["b[1] - a[1]", "a[1] - b[1]"]],
  },
  {
    name: "knn-skips-self-match",
    file: "knn-argsort-counter",
    truth: "It drops the nearest row, as if the query were itself in the training set.",
    edits: [[".slice(0, k)", ".slice(1, k + 1)"]],
  },
  {
    name: "expansion-lacks-factor-two",
    file: "knn-no-loops-bincount",
    truth: "The expanded squared distance lacks the 2 on its cross term.",
    edits: [["2 * dot(a, b)", "dot(a, b)"]],
  },
  {
    name: "bincount-one-bin-short",
    file: "knn-no-loops-bincount",
    truth: "bincount allots max bins rather than max + 1, so the top label's count is NaN.",
    edits: [["Math.max(...values) + 1", "Math.max(...values)"]],
  },
  {
    name: "argsort-boolean-comparator",
    file: "knn-no-loops-bincount",
    truth: "The comparator returns 0 or 1 and never a negative, so the rows are not sorted.",
    edits: [["dists[a] - dists[b]", "Number(dists[a] > dists[b])"]],
  },
  {
    name: "minkowski-without-abs",
    file: "knn-regressor-minkowski",
    truth: "The Minkowski distance omits the absolute value, which matters for p = 1.",
    edits: [["Math.abs(a[j] - b[j]) ** p", "(a[j] - b[j]) ** p"]],
  },
  {
    name: "minkowski-skips-last-column",
    file: "knn-regressor-minkowski",
    truth: "The distance skips the last column, as if it held the label.",
    edits: [["j < a.length;", "j < a.length - 1;"]],
  },
  {
    name: "knn-averages-distances",
    file: "knn-regressor-minkowski",
    truth: "It averages the neighbours' distances rather than their targets.",
    edits: [["(n) => n.target", "(n) => n.dist"]],
  },
] satisfies Bug[];
