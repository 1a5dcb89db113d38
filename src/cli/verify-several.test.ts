import { existsSync, readdirSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { CLI } from "../testing/project.js";
import { DECLINE, lineFitter, nearestMean, OFF_BY_ONE, project } from "./testing/project.js";

const SET =
  "--only linreg.loss/outlier linreg.closed-form/noiseless kmeans.objective/overall-mean --allow limits --runs 10";
const STALLS = `import { writeFileSync } from "node:fs";${lineFitter('writeFileSync("stalled", ""); for (;;);')}`;

function classroom() {
  const user = project({
    "class/zoë.mjs": lineFitter(),
    "class/bo.mjs": lineFitter(OFF_BY_ONE, 'name: " =1+1", version: "@SUM(A1)\\",x\\n-1"'),
    "class/cy.mjs": "this is not JavaScript",
    "class/di.mjs": STALLS,
    "feedback/.keep": "",
  });
  return { ...user, rows: () => parse(user.read("scores.csv"), { bom: true, columns: true }) };
}

describe("verify with several targets", () => {
  it("scores each out of the same checks, whatever becomes of the others", async () => {
    const { mlspec, rows, path, read } = classroom();
    const targets = "class/cy.mjs class/bo.mjs absent.mjs class/zoë.mjs reference";
    const { code, stdout } = await mlspec(
      `verify ${targets} ${SET} --scores scores.csv --report markdown=feedback/{target}.md`,
    );
    expect(code).toBe(1);
    expect(rows()).toMatchObject([
      { target: "class/cy.mjs", outcome: "error", score: "0", note: expect.stringContaining("SyntaxError") },
      { outcome: "fail", score: "0", failed: "2", unjudged: "1" },
      { outcome: "error", note: "absent.mjs: no such file" },
      {
        outcome: "incomplete",
        score: "50",
        "leastSquares.fit": "100",
        "kmeans.fit": "0",
        note: "does not declare kmeans.fit",
      },
      { target: "reference", outcome: "pass", score: "100", checks: "3" },
    ]);
    expect(rows()[3].declared).toBe("leastSquares.fit (features at most 1)");
    expect(stdout).toMatch(/^class\/zoë.mjs +incomplete +50.0 +2 +0 +0 +1 /m);
    expect(readdirSync(path("feedback"))).toHaveLength(6);
    expect(read("feedback/class_bo.mjs.md")).toContain("Replay: mlspec verify class/bo.mjs");
    expect(read("feedback/class_cy.mjs.md")).toContain("SyntaxError");
  });

  it("scores a check that needs an optional input only if that input is required", async () => {
    const { mlspec, rows } = classroom();
    const words =
      "verify class/zoë.mjs --only linreg.loss/outlier linreg.intercept/given --allow limits --scores scores.csv";
    await mlspec(words);
    expect(rows()).toMatchObject([{ outcome: "pass", score: "100", checks: "1", note: "" }]);
    await mlspec(`${words} --require intercept`);
    expect(rows()).toMatchObject([{ outcome: "incomplete", score: "50", note: expect.stringContaining("intercept") }]);
  });

  it.each([
    ["unsupported", 'if (k % 2 === 0) throw new Error("even")', `if (k % 2 === 0) ${DECLINE}`, ""],
    ["precision", "answer.predictions = predictions.map(Math.fround)", undefined, 'precision: "float32"'],
    ["limits", "if (x[0].length > 2) answer.predictions[0] += 1", undefined, "limits: { features: 2 }"],
  ])("lets %s gain nothing, unless the grader allows it", async (name, plain, changed = plain, declaration = "") => {
    const { mlspec, rows, write } = classroom();
    write("plain.mjs", nearestMean(plain));
    write("sly.mjs", nearestMean(changed, declaration));
    async function scores(more = "") {
      await mlspec(`verify plain.mjs sly.mjs --only knn.regress --tier core --runs 30 --scores scores.csv${more}`);
      return rows().map(({ score }) => Number(score));
    }
    const [honest, sly] = await scores();
    expect([sly, rows()[1].outcome, rows()[1].note]).toEqual([
      honest,
      "incomplete",
      expect.stringContaining("--allow"),
    ]);
    expect((await scores(` --allow ${name}`))[1]).toBeGreaterThan(honest);
  });

  it("takes nothing from a right answer for a needless declaration", async () => {
    const { mlspec, rows, write } = classroom();
    write("careful.mjs", nearestMean("", 'precision: "float32"'));
    await mlspec("verify careful.mjs --only knn.regress --tier core --runs 10 --scores scores.csv");
    expect(rows()).toMatchObject([{ outcome: "pass", score: "100" }]);
  });

  it("writes no cell that a spreadsheet would run", async () => {
    const { mlspec, rows } = classroom();
    await mlspec(`verify class/bo.mjs ${SET} --scores scores.csv`);
    expect(rows()).toMatchObject([{ name: "'=1+1", version: "'@SUM(A1)\",x\\n-1" }]);
  });

  it("stops a target at its budget, and gives the next its own", async () => {
    const { mlspec, rows } = classroom();
    const { code } = await mlspec(`verify class/di.mjs reference ${SET} --timeout 1000 --budget 5 --scores scores.csv`);
    expect([code, rows()]).toMatchObject([2, [{ score: "0", note: "the budget of 5 s ran out" }, { score: "100" }]]);
  });

  it("keeps the scores so far when it is interrupted", async () => {
    const { start, rows, path } = classroom();
    const { child, finished } = start(`verify reference class/di.mjs oracle ${SET} --timeout 1000 --scores scores.csv`);
    await expect.poll(() => existsSync(path("stalled")), { timeout: 100_000 }).toBe(true);
    child.kill("SIGTERM");
    expect((await finished).code).toBe(143);
    expect(rows()).toMatchObject([{ score: "100" }, { outcome: "partial" }, { outcome: "error", note: "not run" }]);
  });

  it("puts each target into a command, and into the name of its known failures", async () => {
    const { mlspec, json } = classroom();
    const words = `verify serve solve ${SET} --known {target}.json --update-known --`.split(" ");
    const { code, stdout } = await mlspec([...words, process.execPath, CLI, "{target}"]);
    expect([code, stdout]).toEqual([0, expect.stringContaining("2 of 2 targets passed")]);
    expect([json("serve.json").failures, json("solve.json").failures]).toEqual([{}, {}]);
  });

  it.each([
    ["--report json=one.json", "put {target} in"],
    ["--scores absent/scores.csv", "there is no folder absent"],
    ["--scores class/bo.mjs", "it holds something else"],
    ["--only kmean.fit", "Did you mean kmeans.fit"],
    ["--shard 1/2", "splits one target's run"],
    ["--data rows.csv", "one target at a time"],
    ["--only kmeans --require centres", "Did you mean centers?"],
    ["--allow float32", "The choices are precision"],
    ["-- node", "but not both"],
  ])("refuses %s before any run", async (words, cause) => {
    const finished = await classroom().mlspec(`verify class/bo.mjs class/zoë.mjs ${words}`);
    expect(finished).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
