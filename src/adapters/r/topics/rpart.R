grown <- function(input, method, ...) {
  # The operation grows a tree until its leaves are pure. By default a node of under 20 rows is not split, and even a cp
  # of 0 prunes the splits that leave as many rows misclassified. xval: nothing here reads the cross-validation.
  # 30 is the default depth, and the greatest.
  control <- rpart::rpart.control(minsplit = 2, minbucket = 1, cp = -1, xval = 0, maxdepth = min(input[["maxDepth"]], 30))
  rpart::rpart(y ~ ., cbind(as.data.frame(input$x), y = input$y), method = method, control = control, ...)
}

classify <- function(input) {
  split <- if (identical(input[["criterion"]], "entropy")) "information" else "gini"
  model <- grown(input, "class", parms = list(split = split))
  list(predictions = predict(model, as.data.frame(input$queries), type = "class"))
}

regress <- function(input) list(predictions = predict(grown(input, "anova"), as.data.frame(input$queries)))

list(
  "tree.classify" = list(accepts = c("maxDepth", "criterion"), run = classify),
  "tree.regress" = list(accepts = "maxDepth", run = regress)
)
