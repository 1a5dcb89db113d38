import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { reportSchema } from "../core/report.js";
import { packagePath } from "../package-files.js";
import { lineFitter, OFF_BY_ONE, project } from "./testing/project.js";

const page = (name: string) => readFileSync(packagePath("spec/guide", name), "utf8");
const optionsIn = (text: string) => text.match(/(?<= )--[a-z][a-z-]*/g) ?? [];

describe("the command line", () => {
  it("has, for every command, examples of its own options and a place in the guide", async () => {
    const { mlspec } = project();
    const { code, stdout } = await mlspec("--help");
    const commands = [...stdout.split("Commands:")[1].matchAll(/^ {2}(?!help|mlspec)(\w+)/gm)].map(([, name]) => name);
    expect([code, commands]).toEqual([0, expect.arrayContaining(["verify", "explain", "check", "solve"])]);
    const guide = readdirSync(packagePath("spec/guide"))
      .filter((name) => name.endsWith(".md"))
      .map(page)
      .join("\n");
    for (const name of commands) {
      const [usage, examples] = (await mlspec(`${name} --help`)).stdout.split("Examples:");
      expect(examples).toContain(`mlspec ${name}`);
      expect(optionsIn(usage)).toEqual(expect.arrayContaining(optionsIn(examples.replace(/ -- .*/g, ""))));
      expect(page("command-line.md")).toContain(`\`${name}\``);
      expect(optionsIn(usage).filter((option) => !guide.includes(option))).toEqual([]);
    }
  });

  it("has every field of the JSON report in the guide", () => {
    const fields = [reportSchema.shape, reportSchema.shape.results.unwrap().element.shape].flatMap(Object.keys);
    expect(fields.filter((name) => !page("reports.md").includes(`\`${name}\``))).toEqual([]);
  });

  it.each([
    [[], "Usage: mlspec"],
    ["verfy", "Did you mean verify?"],
    ["verify --knwon k.json", "Did you mean --known?"],
    ["verify --budget 0", "must be above 0"],
    ["verify --tier egde", "Did you mean edge?"],
    ["verify -- node {target}", "no target is named"],
    ["explain -- node", "takes nothing after --"],
  ])("exits 2 on %s", async (words, cause) => {
    expect(await project().mlspec(words)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });

  it("sends no colour or progress down a pipe, even in CI", async () => {
    const { start } = project({ "wrong.mjs": lineFitter(OFF_BY_ONE) });
    const { stdout, stderr } = await start("verify wrong.mjs --only linreg.loss", { CI: "true", NO_COLOR: "" })
      .finished;
    expect([stdout.includes("FAIL"), stdout.includes("\x1b"), stderr]).toEqual([true, false, ""]);
  });

  it("keeps its files and its exit code when the pipe's reader has gone", async () => {
    const { start, json, read } = project({ "wrong.mjs": lineFitter(OFF_BY_ONE) });
    for (const words of ["wrong.mjs --report json=report.json", "reference wrong.mjs --scores scores.csv"]) {
      const { child, finished } = start(`verify ${words} --only linreg.loss/outlier`);
      child.stdout.destroy();
      expect(await finished).toMatchObject({ code: 1, stderr: "" });
    }
    expect(json("report.json").results).toHaveLength(1);
    expect(read("scores.csv")).toContain('"wrong.mjs","fail"');
  });

  it("writes a partial report when the budget runs out before the target has started", async () => {
    const { mlspec, json } = project({ "slow.mjs": "for (;;);" });
    expect((await mlspec("verify slow.mjs --budget 0.5 --report json=report.json")).code).toBe(2);
    expect(json("report.json")).toMatchObject({ partial: true, stopped: "the budget of 0.5 s ran out", results: [] });
  });
});
