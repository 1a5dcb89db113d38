/** Builds a target from npm packages that the user may or may not have installed. */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Operation, Target } from "../../core/target.js";

/** Some operations, and the package that they need. */
export interface Binding {
  readonly package: string;
  operations(library: unknown, version: string): Readonly<Record<string, Operation>>;
}

/** `library` is what `require(name)` gives. */
export function binding<Library>(
  name: string,
  operations: (library: Library, version: string) => Readonly<Record<string, Operation>>,
): Binding {
  return { package: name, operations };
}

/** Inputs are typed as read-only for our own code. A library's types seldom say so, and the host notices any change. */
export type Writable<Value> = { -readonly [Key in keyof Value]: Writable<Value[Key]> };

/** The package's manifest: in the user's project first, then beside mlspec. */
function manifestOf(name: string): string | undefined {
  const folders = [join(process.cwd(), "package.json"), import.meta.url].flatMap(
    (from) => createRequire(from).resolve.paths(name) ?? [],
  );
  return folders.map((folder) => join(folder, name, "package.json")).find(existsSync);
}

export function targetFrom(name: string, bindings: readonly Binding[]): Target {
  const operations: Record<string, Operation> = {};
  const versions = new Set<string>();
  const missing = new Set<string>();
  for (const one of bindings) {
    const manifest = manifestOf(one.package);
    if (!manifest) missing.add(one.package);
    else {
      const { version } = JSON.parse(readFileSync(manifest, "utf8"));
      Object.assign(operations, one.operations(createRequire(manifest)(one.package), version));
      versions.add(`${one.package}@${version}`);
    }
  }
  const notes =
    missing.size > 0 ? [`Some operations were not checked. To add them: npm install ${[...missing].join(" ")}`] : [];
  return { name, version: [...versions].sort().join(" "), operations, notes };
}
