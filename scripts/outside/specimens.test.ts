import { expect, it } from "vitest";
import { bugsIn, SETS, sessionWith, sourceOf } from "./specimens.js";

it.each(SETS)("each bug of the %s set fits its implementation, which still loads", async (set) => {
  const bugs = await bugsIn(set);
  expect(new Set(bugs.map(({ name }) => name)).size).toBe(bugs.length);
  for (const { file, edits } of bugs) {
    const source = sourceOf(set, file, edits);
    expect(source).not.toBe(sourceOf(set, file));
    expect(Object.keys((await sessionWith(source).describe()).operations)).toHaveLength(1);
  }
});
