# R's stats, class, e1071 and rpart. Each file in topics/ adds the operations of the package that it is named after.
# Every function keeps its defaults, except where a comment gives the reason.

packages <- c("stats", "class", "e1071", "rpart")
installed <- Filter(function(package) requireNamespace(package, quietly = TRUE), packages)

# Edge cases set off warnings by design, and they would crowd errors out of the log.
options(warn = -1)

previous_request <- NULL

# Starts and ties are drawn from R's global generator. Seeding that from the request makes a run repeat.
seed_from <- function(input) {
  if (!is.null(input[["seed"]])) return(set.seed(input[["seed"]]))
  # A request that is sent twice running gets fresh draws, as it would from the library alone.
  if (identical(input, previous_request)) return()
  bytes <- as.numeric(writeBin(as.double(unlist(Filter(is.numeric, input))), raw(), endian = "little"))
  set.seed(sum(bytes * seq_along(bytes)) %% .Machine$integer.max)
}

repeatable <- function(operation) {
  run <- operation[["run"]]
  operation[["run"]] <- function(input) {
    seed_from(input)
    previous_request <<- input
    run(input)
  }
  operation
}

operations_of <- function(package) source(file.path("topics", paste0(package, ".R")), local = new.env())$value
version_of <- function(package) paste0(package, "@", utils::packageDescription(package)$Version)

name <- "R"
version <- paste(vapply(installed, version_of, ""), collapse = " ")
operations <- lapply(do.call(c, lapply(installed, operations_of)), repeatable)
notes <- sprintf('Some operations were not checked. To add them: install.packages("%s")', setdiff(packages, installed))
