classify <- function(input) {
  # use.all: exactly k rows vote. By default so does every row that ties with the kth.
  list(predictions = class::knn(input$x, input$queries, input$y, input$k, use.all = FALSE))
}

list("knn.classify" = list(run = classify))
