/**
 * Loads src/reference from Stryker's sandbox with one mutant switched on.
 *
 * Stryker's instrumented code asks at every expression which mutant is active, which slows numerical loops many times
 * over. Here the answer is written into the text before it is compiled, so a mutant runs at nearly full speed.
 */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import ts from "typescript";
import { packagePath } from "../../src/package-files.js";

export const FOLDER = "src/reference";

/** What the instrumented code reports to. A site is a place where Stryker counts coverage. */
export interface Meter {
  /** One is spent at each site that is reached, so an endless loop ends whatever the machine's load. */
  stepsLeft: number;
  readonly reached: Uint8Array;
}

/** Gives a file's exports, evaluating it and what it imports on first use. */
export type Load = <Exports>(file: string) => Exports;

export interface Modules {
  readonly files: readonly string[];
  readonly meter: Meter;
  /** For each site, the ids of the mutants there. */
  readonly sites: readonly (readonly string[])[];
  /** Whether the file, or anything that it imports, has mutants. */
  isMutable(file: string): boolean;
  /** A new set of module instances, so that nothing is left over from another mutant. */
  instantiate(mutantId?: string): Load;
}

const IMPORT = /\brequire\("([^"]+)"\)/g;
const SITE = /stryCov_9fa48\(("[^)]+)\)/g;
const SWITCH = /stryMutAct_9fa48\("(\d+)"\)/g;

function resolve(importer: string, specifier: string): string {
  return specifier.startsWith(".") ? posix.join(posix.dirname(importer), specifier).replace(/js$/, "ts") : specifier;
}

function compile(file: string, text: string, mutantId?: string): (...parameters: unknown[]) => void {
  const body = text.replace(SWITCH, (_, id) => String(id === mutantId));
  return compileFunction(body, ["exports", "require", "meter", "stop"], { filename: file }) as () => void;
}

function stop(): never {
  throw new Error("the step limit was reached");
}

/** Reads from the working directory. `standIns` replace packages. All other imports are the project's own, unmutated. */
export async function readModules(standIns: Readonly<Record<string, unknown>>): Promise<Modules> {
  const sites: string[][] = [];
  const texts = new Map<string, string>();
  const fileOfMutant = new Map<string, string>();
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 };
  for (const name of readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((one) => one.endsWith(".ts"))) {
    const file = `${FOLDER}/${name.replaceAll("\\", "/")}`;
    const { outputText } = ts.transpileModule(readFileSync(file, "utf8"), { compilerOptions });
    const metered = outputText.replace(SITE, (_, ids) => {
      const site = sites.push(JSON.parse(`[${ids}]`)) - 1;
      for (const id of sites[site]) fileOfMutant.set(id, file);
      return `(meter.reached[${site}] = 1, --meter.stepsLeft < 0 && stop())`;
    });
    texts.set(file, metered);
  }

  const importsOf = (file: string): string[] =>
    [...(texts.get(file) ?? "").matchAll(IMPORT)].map(([, specifier]) => resolve(file, specifier));
  const outside = new Map(Object.entries(standIns));
  for (const name of [...texts.keys()].flatMap(importsOf)) {
    if (texts.has(name) || outside.has(name)) continue;
    const namespace = await import(name.endsWith(".ts") ? pathToFileURL(packagePath(name)).href : name);
    outside.set(name, { ...namespace, __esModule: true });
  }

  const meter: Meter = { stepsLeft: 0, reached: new Uint8Array(sites.length) };
  const unmutated = new Map([...texts].map(([file, text]) => [file, compile(file, text)]));
  const mutable = new Set(fileOfMutant.values());

  function instantiate(mutantId?: string): Load {
    const instances = new Map(outside);
    const mutated = mutantId && fileOfMutant.get(mutantId);
    return function load<Exports>(file: string): Exports {
      if (!instances.has(file)) {
        const exports = {};
        const evaluate = file === mutated ? compile(file, texts.get(file) as string, mutantId) : unmutated.get(file);
        if (!evaluate) throw new Error(`${file} is not in the sandbox`);
        instances.set(file, exports);
        evaluate(exports, (specifier: string) => load(resolve(file, specifier)), meter, stop);
      }
      return instances.get(file) as Exports;
    };
  }

  function isMutable(file: string): boolean {
    const imported = new Set([file]);
    for (const one of imported) for (const next of importsOf(one)) imported.add(next);
    return [...imported].some((one) => mutable.has(one));
  }

  return { files: [...texts.keys()], meter, sites, isMutable, instantiate };
}
