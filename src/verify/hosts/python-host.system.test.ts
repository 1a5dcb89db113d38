import { describe, expect, it } from "vitest";
import { project } from "../../cli/testing/project.js";

const ONLY = "linreg.model/correlated-columns linreg.loss/outlier";

/** Least squares in NumPy. `change` is a statement that runs before it answers. */
const module = (change) => `
import os, sys
import numpy as np
print("loading")
def run(input):
    weights = np.linalg.lstsq(np.c_[input["x"], np.ones(len(input["x"]))], input["y"], rcond=None)[0]
    output = {"predictions": np.array(input["queries"]) @ weights[:-1] + weights[-1], "weights": list(weights[:-1]), "bias": weights[-1]}
    ${change}
    return output
operations = {"leastSquares.fit": {"limits": {"features": np.int64(9)}, "run": run}}
`;

async function verified(change, timeout = 60) {
  const folder = project({ "target.py": module(change) });
  const { code } = await folder.mlspec(`verify target.py --timeout ${timeout} --report json=r.json --only ${ONLY}`);
  return { code, results: folder.json("r.json").results };
}

describe("a Python module", () => {
  it("may answer in NumPy's types, and print whatever it likes, even below Python", async () => {
    const forged = '\'{"id": 1, "output": {}}\'';
    const { code, results } = await verified(
      `print(${forged}); os.write(1, (${forged} + "\\n").encode()); sys.stdin.read()`,
    );
    expect([code, results.map(({ status }) => status)]).toEqual([0, ["pass", "pass"]]);
  });

  it.each([
    ['output["predictions"] *= np.nan', { failure: "wrong", message: expect.stringContaining("NaN") }],
    ['input["x"][0][0] += 1', { failure: "mutation", field: "x" }],
    [
      "1 / 0",
      {
        failure: "error",
        message: expect.stringContaining("ZeroDivisionError"),
        log: expect.stringContaining("target.py"),
      },
    ],
    ['output["bias"] = object()', { failure: "error", message: expect.stringContaining("not JSON") }],
    ['print("leaving"); sys.exit(4)', { failure: "crash", message: expect.stringContaining("code 4"), log: "leaving" }],
    ["raise NotImplementedError", { status: "skip", unsupported: 1 }],
  ])("that does %s is told so, in each check", async (change, expected) => {
    expect((await verified(change)).results).toMatchObject([expected, expected]);
  });

  it("that never returns is a hang", async () => {
    expect((await verified("while True: pass", 1)).results).toMatchObject([{ failure: "hang" }, { failure: "hang" }]);
  });

  it("that never finishes loading is exit 2, with its log", async () => {
    const { code, stderr } = await project({
      "target.py": 'import time\nprint("waiting for a lock")\ntime.sleep(600)',
    }).mlspec("verify target.py");
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/never started.*no reply in 20 s[\s\S]*waiting for a lock/),
    ]);
  });
});
