/** Loads the outside implementations, with or without a bug, as targets in this process. */
import { globSync, readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Declaration } from "../../src/core/declaration.js";
import type { Target } from "../../src/core/target.js";
import { packagePath } from "../../src/package-files.js";
import { randomSource } from "../../src/reference/math/random.js";
import { localSession } from "../../src/verify/transport/local-session.js";
import type { Session } from "../../src/verify/transport/session.js";
import type { Bug } from "./bug.js";

export const SETS = ["first", "second"] as const;

export function implementationsIn(set: string): string[] {
  return globSync(packagePath("scripts/outside", set, "right/*.ts"))
    .map((path) => basename(path, ".ts"))
    .sort();
}

export async function bugsIn(set: string): Promise<Bug[]> {
  const files = globSync(packagePath("scripts/outside", set, "bugs/*.ts")).sort();
  return (await Promise.all(files.map((path) => import(pathToFileURL(path).href)))).flatMap((module) => module.default);
}

export function sourceOf(set: string, file: string, edits: Bug["edits"] = []): string {
  return edits.reduce(
    (source, [from, to]) => {
      if (source.split(from).length !== 2) throw new Error(`${file} does not hold exactly one ${JSON.stringify(from)}`);
      return source.replace(from, () => to);
    },
    readFileSync(packagePath("scripts/outside", set, "right", `${file}.ts`), "utf8"),
  );
}

/** Closing the session runs the module anew, as a new process would. `Math.random` is seeded, so that a run repeats. */
export function sessionWith(source: string, declare: Declaration = {}): Session {
  const body = stripTypeScriptTypes(source).replace("export default", "return");
  const random = randomSource(0);
  function start(): Session {
    const target: Target = new Function("seeded", `"use strict"; ${body.replaceAll("Math.random", "seeded")}`)(
      random.fraction,
    );
    const operations = Object.entries(target.operations).map(([op, own]) => [
      op,
      { ...own, ...declare, conventions: { ...own.conventions, ...declare.conventions } },
    ]);
    return localSession({ ...target, operations: Object.fromEntries(operations) });
  }
  let session = start();
  return {
    ...session,
    hasProcess: true,
    call: (request) => session.call(request),
    async close(): Promise<void> {
      session = start();
    },
  };
}
