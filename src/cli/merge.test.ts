import { describe, expect, it } from "vitest";
import { lineFitter, OFF_BY_ONE, project } from "./testing/project.js";

const timeless = (text: string) => JSON.parse(text, (key, value) => (key === "milliseconds" ? 0 : value));

async function sharded(target: string, words = "--runs 10") {
  const user = project({ "target.mjs": target, "known.json": '{"linreg.loss/outlier": "bug 12", "no/such": ""}' });
  for (const i of [1, 2, 3]) await user.mlspec(`verify target.mjs ${words} --shard ${i}/3 --report json=${i}.json`);
  return user;
}

describe("merge", () => {
  it("gives the result of one run", async () => {
    const words = "--runs 10 --seed 3 --known known.json";
    const { mlspec, read, json } = await sharded(lineFitter(`if (x.length > 2) ${OFF_BY_ONE}`), words);
    const whole = await mlspec(`verify target.mjs ${words} --report json=whole.json --report markdown=whole.md`);
    const merged = await mlspec("merge 3.json 1.json 2.json --report json=merged.json --report markdown=merged.md");
    expect(json("1.json").results.length).toBe(Math.ceil(json("whole.json").results.length / 3));
    expect(timeless(read("merged.json"))).toEqual(timeless(read("whole.json")));
    expect(read("merged.md")).toBe(read("whole.md"));
    expect([merged.code, whole.code]).toEqual([1, 1]);
  });

  it("does not pass without every shard, and refuses shards of other runs", async () => {
    const { mlspec } = await sharded(lineFitter());
    expect((await mlspec("merge 1.json 2.json 3.json")).code).toBe(0);
    expect(await mlspec("merge 1.json 3.json")).toMatchObject({
      code: 2,
      stdout: expect.stringContaining("shard 2 is missing"),
    });
    for (const [words, cause] of [
      ["--shard 2/3", "are both shard 2"],
      ["--shard 3/4", "the number of shards"],
      ["--shard 3/3 --seed 1", "--seed"],
      ["--shard 3/3 --tier core", "--tier"],
      ["--seed 0", "its run had no --shard"],
    ]) {
      await mlspec(`verify target.mjs --runs 10 ${words} --report json=odd.json`);
      expect(await mlspec("merge 1.json 2.json odd.json")).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(cause),
      });
    }
  });

  it.each(["0/2", "3/2", "1", "1/0", "a/b"])("has no shard %s", async (shard) => {
    expect(await project().mlspec(`verify --shard ${shard}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("I/N"),
    });
  });
});
