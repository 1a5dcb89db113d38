import { join } from "node:path";
import { afterAll, describe, expect, it, vi } from "vitest";
import { connector } from "../../cli/connect.js";
import { goldenFileOf, suite } from "../../suite.js";
import { reference } from "../../targets.js";
import { temporaryProjects } from "../../testing/project.js";
import { forDraws } from "../../testing/seeded.js";
import { toJson } from "../transport/wire.js";

const project = temporaryProjects();
const sessions = [];
afterAll(() => Promise.all(sessions.map((session) => session.close())));
afterAll(() => vi.unstubAllEnvs());

function sessionWith(code) {
  const session = connector(join(project({ "adapter.R": code }).folder, "adapter.R"), 60)();
  sessions.push(session);
  const call = (op, input) =>
    session.call({ op, input, shape: suite.specs.get(op).contract.inputShape, check: "test" });
  return { describe: () => session.describe(), call };
}

const POINT = { x: [[1]], y: [2], queries: [[3]] };

describe("the R host", () => {
  const session = sessionWith(`
    cat('{"id":0,"output":"a print while loading"}\\n')
    paste <- lapply <- function(...) stop("the module's own")
    name <- "mine"
    operations <- list(
      "leastSquares.fit" = list(accepts = "intercept", limits = c(features = 3), tolerance = 1e-2, run = function(input) {
        cat('{"id":1,"output":"a print"}\\n')
        system("printf unfinished")
        if (isFALSE(input$intercept)) unsupported("no intercept")
        if (input$y[1] == 13) stop("unlucky")
        list(predictions = input$queries %*% rep(1, ncol(input$x)), weights = input$x[1, ], bias = c(named = input$y[1]))
      }),
      "polynomial.fit" = function(input) list(predictions = input$x, coefficients = c(NaN, Inf, -Inf, NA)),
      "kmeans.fit" = function(input) list(labels = seq_len(input$k) - 1L, centers = input$x, sse = NULL)
    )`);

  it("describes the module, with one accepted input as a list", async () => {
    expect(await session.describe()).toMatchObject({
      name: "mine",
      version: "",
      operations: { "leastSquares.fit": { accepts: ["intercept"], limits: { features: 3 }, tolerance: 0.01 } },
    });
  });

  it("tells a list of one from a number, and keeps prints off the protocol", async () => {
    expect((await session.call("leastSquares.fit", POINT)).output).toEqual({ predictions: [3], weights: [1], bias: 2 });
  });

  it.each([
    [[[1]]],
    [[[1, 2, 3]]],
    [[[1], [2]]],
    [
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
    ],
  ])("keeps the table %j as it is", async (x) => {
    const { output } = await session.call("kmeans.fit", { x, k: 1 });
    expect(output).toEqual({ labels: [0], centers: x, sse: null });
  });

  it("carries every bit of a double both ways", async () => {
    const x = [0.1, 0.1 + 0.2, 1 / 3, 1 + 2 ** -52, 2 ** 53 + 2, 1e100, -1e-100, 1_700_000_000_000.001];
    forDraws(
      (draw) => x.push((draw.integer(1, 2 ** 30) / draw.integer(1, 2 ** 30)) * 10 ** draw.integer(-90, 90)),
      2000,
    );
    const { output } = await session.call("polynomial.fit", { x, y: x, degree: 0, queries: x });
    expect(output).toEqual({ predictions: x, coefficients: ["NaN", "Infinity", "-Infinity", null] });
  });

  it("tells a declined request from an error, and goes on after both", async () => {
    const declined = await session.call("leastSquares.fit", { ...POINT, intercept: false });
    expect(declined).toEqual({ kind: "unsupported", message: "no intercept" });
    expect(await session.call("leastSquares.fit", { ...POINT, y: [13] })).toMatchObject({
      kind: "error",
      message: "unlucky",
    });
    expect((await session.call("leastSquares.fit", POINT)).kind).toBe("output");
  });

  it.each([
    ["x <- 1", "must define a named list `operations`"],
    ['operations <- list("kmeans.fit" = list())', "must be a function, or a list with a `run` function"],
    ["operations <- list(", "unexpected end of input"],
  ])("says what is wrong with the module %s", async (code, cause) => {
    await expect(sessionWith(code).describe()).rejects.toThrow(cause);
  });
});

describe("R's containers", () => {
  const table = {
    centers: [
      [1 / 3, 0],
      [0, 4],
    ],
  };
  const readable = [
    ["list(centers = data.frame(a = c(1 / 3, 0), b = c(0L, 4L)))", table],
    ["list(centers = data.frame(a = c(1 / 3, 0), b = factor(c(0, 4))))", table],
    ["list(centers = boxed(matrix(c(1 / 3, 0, 0, 4), 2)))", table],
    [
      "list(centers = boxed(matrix(1:4, 2)))",
      {
        centers: [
          [1, 3],
          [2, 4],
        ],
      },
    ],
    [
      "list(centers = structure(factor(c(5, 6, 7, 8)), dim = c(2, 2)))",
      {
        centers: [
          [5, 7],
          [6, 8],
        ],
      },
    ],
    ["list(centers = data.frame(a = 1:2))", { centers: [[1], [2]] }],
    ["list(labels = data.frame(a = factor(c(7, 5, 7))))", { labels: [7, 5, 7] }],
    ["list(labels = factor(c('a', NA)))", { labels: ["a", null] }],
    ["list(labels = boxed(matrix(c(7, 5))), sse = boxed(matrix(2)))", { labels: [7, 5], sse: 2 }],
    ["data.frame(labels = 0:1, centers = I(matrix(c(1 / 3, 0, 0, 4), 2)))", { labels: [0, 1], ...table }],
    ["list(labels = unlist(parallel::mclapply(1:2, print, mc.cores = 2)))", { labels: [1, 2] }],
  ];
  const unreadable = [
    ["list(centers = data.frame(a = 1:2, b = c('x', 'y')))", "not all numbers or all text"],
    ["list(labels = Sys.Date())", "holds a Date"],
    ["list(labels = new.env())", "holds a environment"],
  ];
  const folds = "list(folds = data.frame(train = I(list(1:2, 0)), test = I(list(0, 1:2))))";
  const codes = [...[...readable, ...unreadable].map(([code]) => code), folds];
  const session = sessionWith(`
    # An S4 table, like those of the Matrix package.
    methods::setClass("Boxed", representation(values = "list"))
    boxed <- function(values) methods::new("Boxed", values = list(values))
    invisible(methods::setMethod("dim", "Boxed", function(x) dim(x@values[[1]])))
    as.matrix.Boxed <- function(x, ...) x@values[[1]]
    registerS3method("as.matrix", "Boxed", as.matrix.Boxed)
    evaluated <- function(input) switch(input$k, ${codes.join(",\n")})
    operations <- list("kmeans.fit" = evaluated, "split.kFold" = evaluated)`);
  const answerTo = (op, input, code) => session.call(op, { ...input, k: codes.indexOf(code) + 1 });

  it.each(readable)("%s is read by its values", async (code, output) => {
    expect(await answerTo("kmeans.fit", { x: [[1]] }, code)).toEqual(expect.objectContaining({ output }));
  });

  it.each(unreadable)("%s is an error", async (code, cause) => {
    expect((await answerTo("kmeans.fit", { x: [[1]] }, code)).message).toContain(cause);
  });

  it("a data frame is a list of objects where one is due", async () => {
    expect((await answerTo("split.kFold", { rows: 3 }, folds)).output).toEqual({
      folds: [
        { train: [1, 2], test: [0] },
        { train: [0], test: [1, 2] },
      ],
    });
  });
});

describe.each(["C", "C.UTF-8"])("labels in the locale %s", (locale) => {
  const session = sessionWith(
    'operations <- list("knn.classify" = function(input) list(predictions = factor(input$y)))',
  );

  it.each([[["NA", "Inf", "NaN"]], [["1", "01", "1.0"]], [["猫", "é", "", 'a"\\\n']], [[10, -2, 2 ** 40]], [["one"]]])(
    "come back from a factor as %j",
    async (y) => {
      vi.stubEnv("LC_ALL", locale);
      const x = y.map((_, i) => [i]);
      expect((await session.call("knn.classify", { x, y, k: 1, queries: x })).output).toEqual({ predictions: y });
    },
  );
});

it("writes every operation's answer from R's vectors, matrices and lists", async () => {
  const cases = [...suite.specs.keys()].map((op) => {
    const [{ input }] = goldenFileOf(op).goldens;
    return { op, input, answer: toJson(reference.operations[op].run(input)) };
  });
  const entries = cases.map(
    ({ op, answer }) =>
      `"${op}" = function(input) jsonlite::fromJSON(${JSON.stringify(answer)}, simplifyDataFrame = FALSE)`,
  );
  const session = sessionWith(`operations <- list(${entries.join(",\n")})`);
  for (const { op, input, answer } of cases)
    expect(await session.call(op, input), op).toMatchObject({ output: JSON.parse(answer) });
});
