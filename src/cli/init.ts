/** `mlspec init`. */
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, relative, sep } from "node:path";
import type { OperationSpec } from "../core/check.js";
import { suite } from "../suite.js";
import { commandLine, inert, oneLine } from "../verify/reports/text.js";
import { matching } from "../verify/run/selection.js";
import { counted } from "../verify/run/summary.js";
import { messageOf, UsageError, unknownName } from "../verify/usage-error.js";
import { LANGUAGES, type Language } from "./starters/languages.js";
import { sketchOf } from "./starters/sketch.js";
import { WORKFLOW_PATH, workflow } from "./starters/workflow.js";

export interface InitOptions {
  readonly only?: string[];
  readonly language?: string;
  readonly ci?: boolean;
  readonly known: string;
}

function languageOf(path: string | undefined, name: string | undefined): Language {
  const named = LANGUAGES.find((language) => language.name === name?.toLowerCase());
  if (name !== undefined && !named) {
    throw new UsageError(
      `--language: ${unknownName(
        "language",
        name,
        LANGUAGES.map((language) => language.name),
      )}`,
    );
  }
  if (path === undefined) return named ?? LANGUAGES[0];
  const candidates = named ? [named] : LANGUAGES;
  const language = candidates.find(({ extensions }) => extensions.includes(extname(path)));
  if (language) return language;
  throw new UsageError(
    `${path}: the name must end in ${candidates.map(({ extensions }) => extensions[0]).join(" or ")}`,
  );
}

function specsFor(prefixes: readonly string[] = [""]): OperationSpec[] {
  const ops = [...suite.specs.keys()];
  const stranger = prefixes.find((prefix) => !ops.some((op) => op.startsWith(prefix)));
  if (stranger !== undefined) {
    throw new UsageError(
      `--only: ${unknownName(
        "operation",
        stranger,
        ops.flatMap((op) => [op.split(".")[0], op]),
      )}`,
    );
  }
  return [...suite.specs.values()].filter((spec) =>
    prefixes.some((prefix) => matching(suite, [spec], prefix).length > 0),
  );
}

/** Writes none of the files if one of them exists, even as a broken link. */
function create(files: ReadonlyMap<string, readonly string[]>): void {
  try {
    const taken = [...files.keys()].find((path) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken !== undefined) throw new Error(`${taken} exists, and init never overwrites a file`);
    for (const path of files.keys()) mkdirSync(dirname(path), { recursive: true });
    for (const [path, lines] of files) writeFileSync(path, `${lines.join("\n")}\n`, { flag: "wx" });
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

/** The path as a workflow names it: from the repository's root, which is the current folder. */
function pathInRepository(path: string): string {
  const parts = relative(".", path).split(sep);
  if (parts[0] === "..")
    throw new UsageError(`--ci: ${path} is outside this folder. Run init at your repository's root.`);
  if (oneLine(path) !== path || path.includes("${{")) throw new UsageError(`--ci: a workflow cannot name ${path}`);
  return parts.join("/");
}

export function initCommand(file: string | undefined, options: InitOptions): void {
  const language = languageOf(file, options.language);
  const path = file ?? `adapter${language.extensions[0]}`;
  const specs = specsFor(options.only);
  // For an adapter that is already written, --ci adds the workflow alone.
  const isKept = options.ci && !options.only && lstatSync(path, { throwIfNoEntry: false })?.isFile();
  const files = new Map<string, string[]>();
  if (!isKept) files.set(path, language.starter(specs.map(sketchOf)));
  if (options.ci)
    files.set(WORKFLOW_PATH, workflow(`./${pathInRepository(path)}`, pathInRepository(options.known), language));
  create(files);

  const lines = [
    isKept ? `Kept ${path} as it is.` : `Wrote ${path}, with ${counted(specs.length, "operation")} to fill in.`,
    options.ci && `Wrote ${WORKFLOW_PATH}. It runs npm ci, so commit a package.json and lock file that list mlspec.`,
    options.ci && `It holds the run to the known failures in ${options.known}, whenever that file exists.`,
    !isKept && "An operation is skipped until its function returns an answer. Write one, then run:",
    `  ${commandLine(["mlspec", "verify", path])}`,
  ];
  console.log(inert(lines.filter(Boolean).join("\n")));
}
