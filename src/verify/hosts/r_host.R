# Runs a .R module target, speaking the protocol for it. Needs only jsonlite.
#
# The module defines `operations`, and may define `name`, `version` and `notes`. Each operation is a list of
# declarations with a `run` function, or just the function.
#
# R has no scalars, so a value alone cannot say whether it is `1` or `[1]`. The operation's JSON Schemas say it.

# The module owns the global environment. Nothing that it defines there can hide a name used here.
# S4 dispatch looks for the methods package from the caller, and that namespace finds base before the globals.
local(envir = new.env(parent = asNamespace("methods")), {
  PROTOCOL_VERSION <- 1

  quit_with <- function(...) {
    message(...)
    quit(status = 1)
  }

  # Reading

  # jsonlite's own simplification is not used: it reads the labels ["NA", "Inf"] as numbers.
  from_json <- function(value, schema) {
    if (!is.null(schema[["properties"]])) return(Map(from_json, value, schema[["properties"]][names(value)]))
    item <- schema[["items"]]
    if (is.null(item)) return(value)
    if (is.null(item[["items"]]) && is.null(item[["properties"]])) {
      return(if (length(value) == 0) integer() else unlist(value))
    }
    is_table <- !is.null(item[["axis"]]) && is.null(item[["items"]][["items"]]) && is.null(item[["items"]][["properties"]])
    if (is_table && length(value) > 0) return(matrix(unlist(value), nrow = length(value), byrow = TRUE))
    lapply(value, from_json, item)
  }

  has_text_labels <- function(input, schema) {
    is_label <- function(node) identical(node[["role"]], "label") || (!is.null(node[["items"]]) && is_label(node[["items"]]))
    any(vapply(names(input), function(name) is_label(schema[["properties"]][[name]]) && is.character(input[[name]]), NA))
  }

  # Writing

  bracketed <- function(items) paste0("[", paste(items, collapse = ","), "]")

  # jsonlite writes at most 15 digits by default, and a double needs 17.
  scalar_texts <- function(values) {
    if (is.character(values)) {
      distinct <- unique(values)
      texts <- vapply(distinct, function(text) jsonlite::toJSON(jsonlite::unbox(text)), "", USE.NAMES = FALSE)
      return(texts[match(values, distinct)])
    }
    if (is.logical(values)) return(ifelse(is.na(values), "null", tolower(values)))
    if (!is.numeric(values)) stop("the answer is not JSON: it holds a ", class(values)[1], call. = FALSE)
    texts <- sub("Inf", "Infinity", sprintf("%.17g", as.double(values)), fixed = TRUE)
    replace(texts, texts == "NA", "null")
  }

  # A factor's levels are always text, so they are turned back into the type that the request's labels had.
  labels_of <- function(value, text_labels) {
    texts <- as.character(value)
    numbers <- suppressWarnings(as.numeric(texts))
    structure(if (text_labels || anyNA(numbers[!is.na(texts)])) texts else numbers, dim = dim(value))
  }

  # A data frame is named fields where the schema has them, and otherwise rows. as.matrix is not used on it, because one
  # factor would turn every number into rounded text.
  from_frame <- function(frame, schema, text_labels) {
    if (!is.null(schema[["properties"]])) return(as.list(frame))
    columns <- lapply(frame, function(column) if (is.factor(column)) labels_of(column, text_labels) else column)
    if (!is.null(schema[["items"]][["properties"]])) {
      return(lapply(seq_len(nrow(frame)), function(row) lapply(columns, `[[`, row)))
    }
    if (any(vapply(columns, is.list, NA)) || length(unique(vapply(columns, is.character, NA))) > 1) {
      stop("the answer is not JSON: it holds a data frame whose columns are not all numbers or all text", call. = FALSE)
    }
    do.call(cbind, unname(columns))
  }

  to_json <- function(value, schema = NULL, text_labels = TRUE) {
    if (is.data.frame(value)) value <- from_frame(value, schema, text_labels)
    if (is.null(value)) return("null")
    if (is.factor(value)) value <- labels_of(value, text_labels)
    # The Matrix package's dense and sparse classes, and others like them.
    if (isS4(value) && length(dim(value)) == 2) value <- as.matrix(value)
    if (inherits(value, "sparseVector")) value <- as.vector(value)
    item <- schema[["items"]]
    is_table <- length(dim(value)) > 1 && (is.null(schema) || !is.null(item[["items"]]) || min(dim(value)) > 1)
    if (is_table) return(bracketed(vapply(asplit(value, 1), to_json, "", item, text_labels)))
    if (!is.list(value)) {
      texts <- scalar_texts(value)
      return(if (is.null(item) && length(texts) == 1) texts else bracketed(texts))
    }
    if (!is.null(item) || is.null(names(value))) return(bracketed(vapply(value, to_json, "", item, text_labels)))
    field_text <- function(name) to_json(value[[name]], schema[["properties"]][[name]], text_labels)
    fields <- sprintf("%s:%s", scalar_texts(names(value)), vapply(names(value), field_text, ""))
    paste0("{", paste(fields, collapse = ","), "}")
  }

  # The module

  defined <- function(name, otherwise = NULL) get0(name, globalenv(), inherits = FALSE, ifnotfound = otherwise)

  load_operations <- function(path) {
    decline <- function(reason = "not implemented") stop(errorCondition(reason, class = "unsupported"))
    attach(list(unsupported = decline), name = "mlspec")
    source(path, chdir = TRUE)
    operations <- defined("operations")
    if (!is.list(operations) || is.null(names(operations))) quit_with(path, ": it must define a named list `operations`")
    operations <- lapply(operations, function(one) if (is.function(one)) list(run = one) else one)
    for (op in names(operations)) {
      if (!is.list(operations[[op]]) || !is.function(operations[[op]][["run"]])) {
        quit_with(path, ': operations[["', op, '"]] must be a function, or a list with a `run` function')
      }
    }
    operations
  }

  describe <- function(path, operations) {
    declaration_of <- function(operation) {
      operation[["run"]] <- NULL
      # c(features = 1) is as natural as list(features = 1), and one accepted input is still a list.
      nested <- names(operation) %in% c("accepts", "limits", "conventions")
      operation[nested] <- lapply(operation[nested], as.list)
      operation
    }
    list(
      protocol = PROTOCOL_VERSION,
      name = as.character(defined("name", basename(path))),
      version = as.character(defined("version", "")),
      notes = as.list(defined("notes")),
      operations = lapply(operations, declaration_of)
    )
  }

  schemas <- new.env()

  schema_of <- function(folder, op, side) {
    name <- paste(op, side, "json", sep = ".")
    if (is.null(schemas[[name]])) schemas[[name]] <- jsonlite::read_json(file.path(folder, name))
    schemas[[name]]
  }

  answer <- function(run, request, folder) {
    schema <- schema_of(folder, request[["op"]], "input")
    input <- from_json(request[["input"]], schema)
    output <- run(input)
    to_json(output, schema_of(folder, request[["op"]], "output"), has_text_labels(input, schema))
  }

  # What R prints is diverted to the log. Compiled code can still leave a line unfinished, so a reply starts its own.
  send <- function(id, key, text) {
    while (sink.number() > 0) sink()
    writeLines(c("", sprintf('{"id":%d,"%s":%s}', id, key, text)), useBytes = TRUE)
    flush(stdout())
    sink(stderr())
  }

  main <- function(path, folder) {
    if (!requireNamespace("jsonlite", quietly = TRUE)) {
      quit_with('mlspec needs the R package jsonlite. Install it with: install.packages("jsonlite")')
    }
    options(warn = 1)
    sink(stderr())
    operations <- load_operations(path)
    requests <- file("stdin", "r")
    while (length(line <- readLines(requests, n = 1, encoding = "UTF-8")) > 0) {
      request <- jsonlite::parse_json(line)
      op <- request[["op"]]
      reply <- tryCatch(
        c("output", if (op == "describe") to_json(describe(path, operations)) else answer(operations[[op]][["run"]], request, folder)),
        unsupported = function(refusal) c("unsupported", to_json(conditionMessage(refusal))),
        error = function(error) {
          message(as.character(error), appendLF = FALSE)
          c("error", to_json(conditionMessage(error)))
        }
      )
      send(request[["id"]], reply[1], reply[2])
    }
  }

  arguments <- commandArgs(trailingOnly = TRUE)
  main(path = arguments[1], folder = arguments[2])
})
