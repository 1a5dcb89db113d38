/** The unit tests beside the reference, collected without vitest's runner so that each can be called on its own. */
import { expect } from "vitest";
import type { Load, Modules } from "./modules.js";
import type { Test } from "./test.js";

type Body = (...row: unknown[]) => unknown;

/** These take seconds, which every survivor that they cover would pay again. */
const LEFT_OUT = /\bmillion\b|10,000 levels|cannot reach its tolerance/;

let collected: { readonly name: string; readonly body: Body }[] = [];
const titles: string[] = [];

function describe(title: string, body: Body): void {
  titles.push(title);
  try {
    body();
  } finally {
    titles.pop();
  }
}

function it(title: string, body: Body): void {
  collected.push({ name: [...titles, title].join(" > "), body });
}

/** A row's strings are its name, which then stays the same when other rows are added. */
it.each = (rows: readonly unknown[]) => (title: string, body: Body) => {
  for (const row of rows) {
    const cells = Array.isArray(row) ? row : [row];
    it([title, ...cells.filter((cell) => typeof cell === "string")].join(" "), () => body(...cells));
  }
};

/** As much of vitest as those tests use. */
export const vitestStandIn = { describe, it, expect };

const collections = new WeakMap<object, typeof collected>();

function testsIn(file: string, load: Load): typeof collected {
  collected = [];
  const instance = load<object>(file);
  if (!collections.has(instance)) collections.set(instance, collected);
  return collections.get(instance) as typeof collected;
}

export function unitTests(modules: Modules): Test[] {
  const files = modules.files.filter((file) => file.endsWith(".test.ts") && modules.isMutable(file));
  return files.flatMap((file) =>
    testsIn(file, modules.instantiate()).flatMap(({ name }, i, all): Test[] => {
      const namesakes = all.slice(0, i).filter((earlier) => earlier.name === name).length;
      const id = `unit: ${file} > ${name}${namesakes > 0 ? ` (${namesakes + 1})` : ""}`;
      return LEFT_OUT.test(name) ? [] : [{ id, run: (load) => testsIn(file, load)[i].body() }];
    }),
  );
}
