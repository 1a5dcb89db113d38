/** Where this package's files are, whether its code runs from src/ or from dist/. */
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const thisFile = fileURLToPath(import.meta.url);

export const VERSION: string = require("mlspec/package.json").version;

/** A file that is shipped as it is: the spec, the goldens, and code in other languages. */
export function packagePath(...parts: string[]): string {
  return join(dirname(require.resolve("mlspec/package.json")), ...parts);
}

/** One of our modules, by its path under src/ with no extension. */
export function modulePath(name: string): string {
  return join(dirname(thisFile), name + extname(thisFile));
}
