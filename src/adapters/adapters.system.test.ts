/** Needs scikit-learn and R, at the versions on the scoreboard. `npm run scoreboard -- --update-known` updates known/. */
import { globSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { ADAPTER_NAMES } from "../cli/connect.js";
import { packagePath } from "../package-files.js";
import { temporaryProjects } from "../testing/project.js";
import { knownPath, unexplained } from "./testing/known.js";

const project = temporaryProjects();
const runs = new Map();

/** One whole run for each adapter. The long timeout keeps a busy machine from looking like a hang. */
function runOf(adapter) {
  if (!runs.has(adapter)) {
    runs.set(adapter, project().verify(adapter, "--known", knownPath(adapter), "--jobs", "2", "--timeout", "120"));
  }
  return runs.get(adapter);
}

const resultOf = (adapter, id) => runOf(adapter).report.results.find((result) => result.id === id);
const near = (values) => values.map((value) => expect.closeTo(value, 9));

describe.each(ADAPTER_NAMES)("%s", (adapter) => {
  beforeAll(() => void runOf(adapter), 900_000);

  it("fails the checks in its known-failures file, and no others", () => {
    const { report, status } = runOf(adapter);
    const surprises = report.results.filter((result) => result.status === "fail" || result.surprise);
    expect(surprises.map(({ id, message }) => `${id}: ${message ?? "passes"}`)).toEqual([]);
    expect([...(report.warnings ?? []), ...report.target.notes]).toEqual([]);
    expect(status).toBe(0);
  });

  it("has a reason for each of them", () => {
    expect(unexplained(adapter)).toEqual([]);
  });
});

/** The loss is the true one divided by the number of outputs, though the gradient is not. */
function isLossOverOutputs({ op, input, output, expected }) {
  if (!op.startsWith("network.") || input.loss !== "squared" || input.y[0].length === 1) return false;
  const [theirs, exact] = [output, expected].map(({ losses, total }) => losses ?? [total]);
  return exact.every((loss, i) => Math.abs(theirs[i] * input.y[0].length - loss) <= 1e-9 * loss);
}

/** Targets that are all 1 get the hinge loss of targets that are all −1. */
function isHingeOfFlippedTargets({ input, output }) {
  if (input.loss !== "hinge" || input.y.flat().includes(-1)) return false;
  const terms = input.scores.flat().map((score) => Math.max(0, 1 + score));
  return Math.abs(output.total - terms.reduce((a, b) => a + b) / terms.length) <= 1e-9;
}

it("scikit-learn fails a core check only where one of two confirmed faults gives its very numbers", () => {
  const core = ["sklearn", "sklearn-sparse"].flatMap((adapter) =>
    runOf(adapter).report.results.filter(({ tier, failure }) => tier === "core" && failure),
  );
  const unconfirmed = core.filter((result) => !isLossOverOutputs(result) && !isHingeOfFlippedTargets(result));
  expect(unconfirmed.map(({ id, message }) => `${id}: ${message}`)).toEqual([]);
});

it("scikit-learn's default LinearRegression drops a column beside a much larger one", () => {
  const { output, expected } = resultOf("sklearn", "linreg.normal-equations/large-column");
  expect(output.predictions).toEqual(near([2.2, 5.7, 9.2, 12.7, 16.2]));
  expect(expected.predictions).toEqual([4, 3, 11, 10, 18]);
});

it("scikit-learn's networks are right in everything but the reported loss", () => {
  const withoutLosses = `
import sys
sys.path.insert(0, ${JSON.stringify(packagePath("src/adapters/sklearn"))})
import adapter
def without_losses(run):
    return lambda input: {key: value for key, value in run(input).items() if key not in ("total", "losses")}
operations = {op: {**one, "run": without_losses(one["run"])} for op, one in adapter.operations.items()}`;
  const failing = runOf("sklearn").report.results.filter(({ op, failure }) => op.startsWith("network.") && failure);
  const ids = failing.map(({ id }) => id);
  const { report } = project({ "quiet.py": withoutLosses }).verify("quiet.py", "--timeout", "120", "--only", ...ids);
  expect(report.results.filter(({ status }) => status === "pass").map(({ id }) => id)).toEqual(ids);
});

it("the scikit-learn adapter uses no private name", () => {
  const sources = globSync(packagePath("src/adapters/sklearn/**/*.py")).map((file) => readFileSync(file, "utf8"));
  expect(sources.join("\n")).toContain("MLPRegressor");
  expect(sources.join("\n").match(/(\.|import )_[a-z]\w*/g)).toBeNull();
});

it("mljs declines what needs ml-fnn's private parts at another version", () => {
  const { report, text } = project({
    "node_modules/ml-fnn/package.json": '{ "version": "6.0.0" }',
    "node_modules/ml-fnn/index.js": "module.exports = class {};",
  }).verify("mljs", "--only", "network.forward", "network.train", "--runs", "5");
  expect(new Set(report.results.map(({ status }) => status))).toEqual(new Set(["skip"]));
  expect(text).toContain("private parts of ml-fnn");
});

it("ml-svm's multipliers exceed C", () => {
  const { input, output, field } = resultOf("mljs", "svm.quadratic-program/box-constraint");
  expect(field).toBe("alphas");
  expect(Math.max(...output.alphas)).toBeGreaterThan(1.05 * input.c);
});

it.each([
  ["simple-statistics", "kmeans.assign/ties-and-repeats"],
  ["mljs", "cv.k-fold/ordinary"],
  ["r", "kmeans.assign/real-units"],
  ["sklearn", "forest.vote/real-unit-labels"],
])("%s gives the same answer on %s when that check is run alone", (adapter, id) => {
  const [alone] = project().verify(adapter, "--known", knownPath(adapter), "--only", id).report.results;
  const { input, output, message } = resultOf(adapter, id);
  expect(alone).toMatchObject({ input, output, message });
});

it("r checks what it can without e1071, and says how to install it", () => {
  const adapter = JSON.stringify(packagePath("src/adapters/r/adapter.R"));
  const hiding = `requireNamespace <- function(package, ...) package != "e1071"\nsource(${adapter}, chdir = TRUE)\n`;
  const { report, text } = project({ "hiding.R": hiding }).verify("hiding.R", "--only", "metrics.confusion");
  expect(Object.keys(report.target.operations)).toContain("knn.classify");
  expect(Object.keys(report.target.operations)).not.toContain("svm.fit");
  expect(text).toContain('install.packages("e1071")');
});
