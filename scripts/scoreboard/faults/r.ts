import type { LibraryFault } from "../fault.js";

export default [
  {
    title: "lm drops a column of timestamps",
    foundBy: ["r", "linreg.normal-equations/timestamps"],
    cause:
      "The column varies by less than 1e-7 of its size, so it is taken for a multiple of the intercept and gets the coefficient NA.",
    documented: "`?lm.fit` gives the QR tolerance of 1e-7.",
    code: `
x <- 1.7e12 + 1000 * 0:4
cat(round(fitted(lm(c(3, 5, 7, 9, 11) ~ x))))`,
    right: "3 5 7 9 11",
  },
  {
    title: "kmeans gives an emptied cluster the centre NaN",
    foundBy: ["r", "kmeans.update/far-center"],
    cause: "With Lloyd's algorithm the centre is 0/0.",
    documented: "`?kmeans` says that a centre may get no point, and that this method may return fewer than k clusters.",
    warns: "it reports an empty cluster.",
    code: `
cat(all(is.finite(kmeans(c(0, 1, 10), centers = c(0, 10, 100), algorithm = "Lloyd")$centers)))`,
    right: "TRUE",
  },
  {
    title: "naiveBayes cannot compare classes far from the data",
    foundBy: ["r", "bayes.naive/far-query"],
    cause:
      "Densities underflow to 0 before their logarithms are taken, so all classes get the same `threshold`, however small it is.",
    documented: "`?naiveBayes` says that `threshold` replaces probabilities of 0.",
    code: `
model <- e1071::naiveBayes(data.frame(x = c(0, 1, 2, 40, 41, 42)), rep(c("low", "high"), each = 3))
cat(as.character(predict(model, data.frame(x = -60), threshold = 2^-1074)))`,
    right: "low",
  },
  {
    title: "svm misses the widest margin on calendar years",
    foundBy: ["r", "svm.max-margin/years"],
    cause: "It is built on libsvm, and gives the same weight as scikit-learn's `SVC`.",
    documented:
      "`?svm` scales the data by default, and says that this usually gives better results. The adapter turns that off, because it changes the problem.",
    code: `
x <- matrix(c(2016, 2018.5, 2019.75, 2023))
model <- e1071::svm(x, factor(c(-1, -1, 1, 1)), kernel = "linear", cost = 10, scale = FALSE)
cat(round(abs(crossprod(model$SV, model$coefs)), 3))`,
    right: "1.6",
  },
  {
    title: "knn refuses a k of 500",
    foundBy: ["r", "knn.classify/large-counts"],
    cause: "It reports ties, although no two distances are equal.",
    code: `
cat(as.character(class::knn(matrix(1:1200), matrix(0), rep(c("near", "far"), each = 600), k = 500)))`,
    right: "near",
  },
  {
    title: "rpart fails on a single class",
    foundBy: ["r", "tree.fits/training-labels"],
    cause: "The right tree is one leaf.",
    code: `
rows <- data.frame(x = 1:2, y = "a")
cat(as.character(predict(rpart::rpart(y ~ x, rows, method = "class"), rows, type = "class")))`,
    right: "a a",
  },
  {
    title: "rpart stops at a depth of 30",
    foundBy: ["r", "tree.fits/alternating-labels"],
    cause: "Alternating labels need a deeper tree. This asks whether every row is fitted.",
    documented: "`?rpart.control` gives 30 as the greatest `maxdepth`.",
    code: `
rows <- data.frame(x = 1:100, y = factor(1:100 %% 2))
model <- rpart::rpart(y ~ x, rows, minsplit = 2, minbucket = 1, cp = -1, xval = 0)
cat(all(predict(model, rows, type = "class") == rows$y))`,
    right: "TRUE",
  },
] satisfies LibraryFault[];
