import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { packagePath } from "../package-files.js";
import { CLI } from "../testing/project.js";
import { lineFitter, OFF_BY_ONE, project } from "./testing/project.js";

const PROPERTY = "linreg.closed-form/noiseless";

/** Each answer is a right clustering, but the seed is replaced by a count of the requests. */
const IGNORES_SEED = `
  import { reference } from ${JSON.stringify(pathToFileURL(packagePath("dist/src/targets.js")))};
  let calls = 0;
  const fit = reference.operations["kmeans.fit"];
  export default { operations: { "kmeans.fit": { ...fit, run: (input) => fit.run({ ...input, seed: calls++ }) } } };`;

async function saved(id: string, target = lineFitter(OFF_BY_ONE)) {
  const user = project({ "wrong.mjs": target });
  expect((await user.mlspec(`verify wrong.mjs --seed 7 --only ${id} --report json=saved.json`)).code).toBe(1);
  return user;
}

describe("replay", () => {
  it.each([PROPERTY, "linreg.loss/outlier"])("sends the saved input of %s alone", async (id) => {
    const { mlspec, json } = await saved(id);
    expect((await mlspec(`replay saved.json ${id} wrong.mjs --report json=again.json`)).code).toBe(1);
    const [{ input, message }] = json("saved.json").results;
    expect(json("again.json").results).toMatchObject([{ id, input, message, answers: 1 }]);
    const mended = await mlspec(["replay", "saved.json", id, "--", process.execPath, CLI, "serve"]);
    expect([mended.code, mended.stdout]).toEqual([0, expect.stringContaining("1 answer judged")]);
  });

  it("repeats a failure that takes a follow-up request to show", async () => {
    const { mlspec } = await saved("kmeans.init/same-seed", IGNORES_SEED);
    expect((await mlspec("replay saved.json kmeans.init/same-seed wrong.mjs")).code).toBe(1);
    expect((await mlspec("replay saved.json kmeans.init/same-seed reference")).code).toBe(0);
  });

  it("names what is wrong with its arguments", async () => {
    const { mlspec, write, json } = await saved(PROPERTY);
    const report = json("saved.json");
    write("later.json", JSON.stringify({ ...report, format: 99 }));
    write("edited.json", JSON.stringify({ ...report, results: [{ ...report.results[0], input: { x: [] } }] }));
    write("other.json", "[]");
    for (const [words, cause] of [
      [`saved.json ${PROPERTY}`, "name a target"],
      ["saved.json noiseless wrong.mjs", `Did you mean ${PROPERTY}?`],
      [`absent.json ${PROPERTY} wrong.mjs`, "cannot read absent.json"],
      [`later.json ${PROPERTY} wrong.mjs`, "has format 99"],
      [`edited.json ${PROPERTY} wrong.mjs`, "is not valid: x"],
      [`other.json ${PROPERTY} wrong.mjs`, "is not a JSON report"],
    ]) {
      expect(await mlspec(`replay ${words}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    }
  });
});
