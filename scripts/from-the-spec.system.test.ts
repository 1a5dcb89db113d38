/** The guide's longer example is a whole implementation that follows the spec's text, so it must pass every check. */
import { expect, it } from "vitest";
import { packagePath } from "../src/package-files.js";
import { temporaryProjects } from "../src/testing/project.js";

const project = temporaryProjects()();

it("passes k-means and Gaussian naive Bayes as written from the spec, with no check skipped", () => {
  const { status, text, report } = project.verify(packagePath("spec/guide/examples/from_the_spec.py"));
  expect(status, text).toBe(0);
  expect(new Set(report.results.map(({ op }) => op))).toEqual(new Set(["kmeans.fit", "gaussianBayes.fit"]));
  expect(report.results.filter((result) => result.status !== "pass")).toEqual([]);
});
