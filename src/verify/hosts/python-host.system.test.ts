import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { connector } from "../../cli/connect.js";
import { project } from "../../cli/testing/project.js";
import { suite } from "../../suite.js";
import { temporaryProjects } from "../../testing/project.js";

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

const temporary = temporaryProjects();
const sessions = [];
afterAll(() => Promise.all(sessions.map((session) => session.close())));

/** `call(k)` asks the module's `run` for k-means with that k. */
function sessionWith(code, file = "adapter.py") {
  const operations = 'operations = {"kmeans.fit": {"accepts": {"seed", "centers"}, "run": run}}';
  const { folder } = temporary({ [file]: `${code}\n${operations}\n` });
  const session = connector(join(folder, file), 120)();
  sessions.push(session);
  const shape = suite.specs.get("kmeans.fit").contract.inputShape;
  const call = (k) => session.call({ op: "kmeans.fit", input: { x: [[1]], k }, shape, check: "test" });
  return { folder, call, describe: () => session.describe() };
}

describe("an answer", () => {
  const table = [
    [0.1, 0],
    [0, 4],
    [5, 6],
  ];
  const readable = [
    ['pd.DataFrame(table, columns=["tolist", "b"], index=[9, 8, 7])', table],
    ["pd.DataFrame(table)", table],
    [
      'pd.DataFrame({"a": [1, 2], "b": ["x", "y"]})',
      [
        [1, "x"],
        [2, "y"],
      ],
    ],
    ["pd.Series([7, 5], index=[1, 0])", [7, 5]],
    ["pd.Series([np.array([1]), np.array([2, 3])])", [[1], [2, 3]]],
    ['pd.Index(["b", "a"])', ["b", "a"]],
    ["pd.Categorical([7, 5, 7])", [7, 5, 7]],
    ["pd.arrays.SparseArray([0, 7])", [0, 7]],
    ["np.matrix(table)", table],
    ["np.array(table, dtype=np.longdouble)", table],
    ["np.ma.array([1, 2], mask=[0, 1])", [1, null]],
    ["np.array(7)", 7],
    ...["csr_matrix", "csc_array", "coo_array", "lil_matrix", "dok_array"].map((kind) => [
      `sparse.${kind}(np.array(table))`,
      table,
    ]),
    ["Tensor(table)", table],
    ["Tensor([7])", [7]],
    ["(Fraction(1, 4), Decimal(2), range(2), (n for n in [3]), {5: 0}.keys())", [0.25, 2, [0, 1], [3], [5]]],
    ["UserDict(a=np.int64(1))", { a: 1 }],
  ];
  const unreadable = [
    ['b"ab"', "`centers` holds a bytes"],
    ["np.array([1j])", "`centers` holds a complex"],
    ['pd.array([1, None], dtype="Int64")', "`centers` holds a NAType"],
    ["Tensor(None)", "`centers` holds a Tensor, whose __array__() failed: no values yet"],
    ["circle", "holds itself"],
  ];
  const codes = [...readable, ...unreadable].map(([code]) => code);
  const session = sessionWith(`
from collections import UserDict
from decimal import Decimal
from fractions import Fraction
import numpy as np, pandas as pd
from scipy import sparse

class Tensor:
    def __init__(self, values): self.values = values
    def __float__(self): return float(self.values[0])
    def __array__(self):
        if self.values is None: raise NotImplementedError("no values yet")
        return np.array(self.values)

table = ${JSON.stringify(table)}
circle = []
circle.append(circle)
def run(input): return {"centers": [${codes.map((code) => `lambda: ${code}`).join(", ")}][input["k"]]()}`);

  it.each(readable)("that holds %s is read by its values", async (code, centers) => {
    expect(await session.call(codes.indexOf(code))).toEqual(expect.objectContaining({ output: { centers } }));
  });

  it.each(unreadable)("that holds %s is an error", async (code, cause) => {
    expect(await session.call(codes.indexOf(code))).toMatchObject({
      kind: "error",
      message: expect.stringContaining(cause),
    });
  });

  it("is read without importing a library", async () => {
    const { call } = sessionWith(`
import sys
def run(input): return {"labels": (name for name in ("numpy", "pandas", "scipy") if name in sys.modules)}`);
    await call(1);
    expect((await call(1)).output).toEqual({ labels: [] });
  });

  it("may follow a declaration that is a set", async () => {
    expect((await session.describe()).operations["kmeans.fit"].accepts.toSorted()).toEqual(["centers", "seed"]);
  });
});

describe("child processes", () => {
  const pooled = (mapping) => `
import multiprocessing, os
from concurrent.futures import ProcessPoolExecutor

def square(n):
    forged = "".join('{"id": %d, "output": {}}\\n' % id for id in range(5))
    print(forged, flush=True)
    os.write(1, forged.encode())
    return n * n

def run(input):
    numbers = range(input["k"])
    ${mapping}`;

  it.each([
    ...["spawn", "forkserver", "fork"].flatMap((method) => [
      `with multiprocessing.get_context("${method}").Pool(1) as pool: return {"labels": pool.map(square, numbers)}`,
      `with ProcessPoolExecutor(1, multiprocessing.get_context("${method}")) as pool: return {"labels": pool.map(square, numbers)}`,
    ]),
    'from joblib import Parallel, delayed; return {"labels": Parallel(2)(delayed(square)(n) for n in numbers)}',
  ])("do the module's work, print to the log and leave no files: %s", async (mapping) => {
    const { call, folder } = sessionWith(pooled(mapping), "my adapter.v2.py");
    expect([(await call(3)).output, (await call(2)).output]).toEqual([{ labels: [0, 1, 4] }, { labels: [0, 1] }]);
    expect(readdirSync(folder)).not.toContain("__pycache__");
  });

  it("cannot answer by returning from `run` after a fork", async () => {
    const { call } = sessionWith(`
import os
def run(input):
    child = os.fork()
    if child: os.waitpid(child, 0)
    return {"labels": [input["k"] if child else -1]}`);
    expect([(await call(3)).output, (await call(2)).output]).toEqual([{ labels: [3] }, { labels: [2] }]);
  });
});
