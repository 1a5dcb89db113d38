# The fit of y on the columns of x, in the form of `leastSquares.multiOutput`.
least_squares <- function(x, y, queries, intercept = NULL) {
  has_intercept <- !isFALSE(intercept)
  model <- if (has_intercept) lm(y ~ x) else lm(y ~ x - 1)
  coefficients <- as.matrix(coef(model))
  # A column that lm leaves out of the fit has the coefficient NA.
  coefficients[is.na(coefficients)] <- 0
  if (!has_intercept) coefficients <- rbind(0, coefficients)
  list(
    predictions = as.matrix(predict(model, list(x = queries))),
    weights = t(coefficients[-1, , drop = FALSE]),
    bias = coefficients[1, ]
  )
}

linear <- function(input) least_squares(input$x, input$y, input$queries, input[["intercept"]])

polynomial <- function(input) {
  degree <- input$degree
  # poly has no degree 0.
  model <- lm(if (degree == 0) y ~ 1 else y ~ poly(x, degree), input[c("x", "y")])
  list(predictions = predict(model, data.frame(x = input$queries)))
}

k_means <- function(input) {
  given <- function(name, otherwise) if (is.null(input[[name]])) otherwise else input[[name]]
  if (length(input[["centers"]]) == 1) unsupported("one centre of one feature is read as the number of clusters")
  # The operation is Lloyd's algorithm, run to a fixed point. The default is 10 rounds of Hartigan and Wong's.
  model <- kmeans(
    input$x, given("centers", input$k),
    iter.max = given("maxIterations", 1000), nstart = given("restarts", 1), algorithm = "Lloyd"
  )
  list(labels = model$cluster - 1, centers = model$centers, sse = model$tot.withinss)
}

agglomerative <- function(input) {
  # "ward.D2" is Ward's method on Euclidean distances. "ward.D" expects them squared already.
  tree <- hclust(dist(input$x), if (input$linkage == "ward") "ward.D2" else input$linkage)
  list(labels = cutree(tree, input$k), heights = tree$height)
}

confusion <- function(input) {
  # A table is square only if both lists have the same levels.
  labels <- union(input$actual, input$predicted)
  list(labels = labels, matrix = table(factor(input$actual, labels), factor(input$predicted, labels)))
}

list(
  "leastSquares.fit" = list(accepts = "intercept", run = linear),
  "leastSquares.multiOutput" = list(accepts = "intercept", run = linear),
  "polynomial.fit" = list(run = polynomial),
  "kmeans.fit" = list(accepts = c("centers", "maxIterations", "restarts", "seed"), run = k_means),
  "agglomerative.fit" = list(run = agglomerative),
  "metrics.confusion" = list(run = confusion),
  "metrics.regression" = list(run = function(input) list(correlation = cor(input$actual, input$predicted)))
)
