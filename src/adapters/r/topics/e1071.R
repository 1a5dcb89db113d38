bayes <- function(x, input, laplace = 0) {
  model <- e1071::naiveBayes(x, input$y, laplace = laplace)
  # threshold replaces a probability or a density of 0, and is 0.001 by default. It cannot be 0, which gives NaN, so it
  # is the least double above 0.
  predicted <- function(type) predict(model, input$queries, type = type, threshold = 2^-1074)
  list(predictions = predicted("class"), classes = factor(model$levels), probabilities = predicted("raw"))
}

categorical <- function(input) {
  # Only a factor has levels for the smoothing to count.
  x <- as.data.frame(input$x, stringsAsFactors = TRUE)
  laplace <- if (is.null(input[["smoothing"]])) 0 else input[["smoothing"]]
  bayes(x, input, laplace = laplace)
}

svm <- function(input) {
  # scale: rescaling the features is another problem. tolerance bounds the KKT violation, and at the default of 1e-3 a
  # score can be off by more than that.
  model <- e1071::svm(input$x, factor(input$y), kernel = "linear", cost = input$c, scale = FALSE, tolerance = 1e-6)
  predictions <- predict(model, input$queries, decision.values = TRUE)
  # Its scores are positive for whichever class it met first.
  side <- as.numeric(model$levels[model$labels[1]])
  list(
    predictions = predictions,
    scores = side * attr(predictions, "decision.values"),
    weights = side * crossprod(model$SV, model$coefs),
    bias = -side * model$rho,
    alphas = replace(numeric(length(input$y)), model$index, abs(model$coefs))
  )
}

list(
  # The variance is that of sd, which divides by n − 1, and nothing is added to it.
  "gaussianBayes.fit" = list(
    conventions = list(variance = "sample", varianceFloor = 0),
    run = function(input) bayes(input$x, input)
  ),
  "categoricalBayes.fit" = list(accepts = "smoothing", conventions = list(defaultSmoothing = 0), run = categorical),
  "svm.fit" = list(run = svm)
)
