/** The consumer in spec/guide/goldens.md must give the verdicts that mlspec's own comparisons give. */
import { describe, expect, it } from "vitest";
import { meets } from "../src/core/comparison.js";
import { readOutput } from "../src/core/contract.js";
import { packagePath } from "../src/package-files.js";
import { goldenFileOf, suite } from "../src/suite.js";
import { reference } from "../src/targets.js";
import { guideFiles, temporaryProjects } from "../src/testing/project.js";
import { impersonate } from "../src/verify/diagnose/likeness.js";
import { toJson } from "../src/verify/transport/wire.js";

const DRIVER = `
import json, sys
from goldens import check

def replaying(outputs):
    outputs = iter(outputs)
    def run(input):
        if (output := next(outputs)) is None:
            raise ValueError("refused")
        return output
    return run

with open("job.json", encoding="utf-8") as text:
    job = json.load(text)
print(json.dumps([list(check(job["path"], replaying(one), job["accepts"]).values()) for one in job["answers"]]))
`;

const project = temporaryProjects()({ "goldens.py": guideFiles("goldens.md")["goldens.py"], "driver.py": DRIVER });

/** `answers` has one list an implementation, of one output a golden. A null is an error. */
function verdicts(op, answers, accepts = goldenFileOf(op).optionalInputs) {
  const job = toJson({ path: packagePath("golden", `${op}.json`), accepts, answers });
  project.write({ "job.json": job.replace(/"(NaN|-?Infinity)"/g, "$1") });
  const { status, text } = project.run(process.env.MLSPEC_PYTHON || "python3", "-B", "driver.py");
  expect(status, text).toBe(0);
  return JSON.parse(text).map((row) => row.map((verdict) => verdict.split(":")[0]));
}

describe.each([...suite.specs.values()])("the Python consumer on $op", ({ op, contract, faults }) => {
  const { goldens, optionalOutputs } = goldenFileOf(op);
  const outputsOf = (implementation) =>
    goldens.map(
      ({ input }, i) => impersonate(implementation, { input, previous: goldens[i - 1]?.input }).reply.output ?? null,
    );

  it("passes the reference, and fails errors and empty answers", () => {
    const [right, errors, empty] = verdicts(op, [
      outputsOf(reference.operations[op]),
      goldens.map(() => null),
      goldens.map(() => ({})),
    ]);
    const isAllOptional = (golden) => golden.expect.every(({ path }) => optionalOutputs.includes(path[0]));
    expect(right).toEqual(goldens.map(() => "pass"));
    expect(errors).toEqual(goldens.map(({ mayRefuse }) => (mayRefuse ? "pass" : "FAIL")));
    expect(empty).toEqual(goldens.map((golden) => (isAllOptional(golden) ? "skip" : "FAIL")));
  });

  it("fails the known faults just where mlspec's comparisons do", async () => {
    const answers = (await faults()).map(outputsOf);
    const pairs = verdicts(op, answers).flatMap((row, fault) =>
      goldens.flatMap(({ id, input, expect: comparisons }, i) => {
        const reading = readOutput(contract, input, answers[fault][i]);
        if ("problem" in reading) return [];
        const ours = { pass: "pass", fail: "FAIL", undecided: "skip" }[meets(comparisons, reading.value).status];
        return { id, fault, ours, theirs: row[i] };
      }),
    );
    expect(pairs.filter(({ ours, theirs }) => ours !== theirs)).toEqual([]);
    expect(pairs.map(({ theirs }) => theirs)).toContain("FAIL");
  });
});

it("skips the goldens whose optional inputs are not accepted", () => {
  const { goldens } = goldenFileOf("leastSquares.fit");
  const [results] = verdicts("leastSquares.fit", [goldens.map(() => ({}))], []);
  expect(results).toContain("skip");
  expect(results).toEqual(goldens.map(({ input }) => ("intercept" in input ? "skip" : "FAIL")));
});
