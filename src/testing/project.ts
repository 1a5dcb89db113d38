/** A user's project in a temporary folder, and the guide's samples to fill it with. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import type { Report } from "../core/report.js";
import { packagePath } from "../package-files.js";

export type Files = Readonly<Record<string, string | Buffer>>;

export interface Ran {
  readonly status: number | null;
  /** Standard output, then standard error. */
  readonly text: string;
}

export interface Project {
  readonly folder: string;
  write(files: Files): void;
  read(name: string): string;
  run(program: string, ...args: string[]): Ran;
  /** The built command line. */
  mlspec(...args: string[]): Ran;
  verify(...args: string[]): Ran & { readonly report: Report };
}

export const CLI = packagePath("dist/src/cli/main.js");

export function projectIn(folder: string, variables: NodeJS.ProcessEnv = {}): Project {
  // A vitest or an npm started from here must not take itself for a part of the one that runs this test.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|npm_(package|lifecycle|config_(local_prefix|allow)))/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), NO_COLOR: "1", ...variables };
  const project: Project = {
    folder,
    write(files) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), content);
      }
    },
    read: (name) => readFileSync(join(folder, name), "utf8"),
    run(program, ...args) {
      const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: folder, env, encoding: "utf8" });
      if (error) throw error;
      return { status, text: stdout + stderr };
    },
    mlspec: (...args) => project.run(process.execPath, CLI, ...args),
    verify(...args) {
      rmSync(join(folder, "report.json"), { force: true });
      const ran = project.mlspec("verify", "--report", "json=report.json", ...args);
      try {
        return { ...ran, report: JSON.parse(project.read("report.json")) };
      } catch (cause) {
        throw new Error(`no report was written:\n${ran.text}`, { cause });
      }
    },
  };
  return project;
}

/** Call this at the top of a test file. The projects that it makes are removed after the file's last test. */
export function temporaryProjects(): (files?: Files) => Project {
  const folders: string[] = [];
  afterAll(() => {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  }, 600_000);
  return (files = {}) => {
    const project = projectIn(mkdtempSync(join(tmpdir(), "mlspec project ")));
    folders.push(project.folder);
    project.write(files);
    return project;
  };
}

/** The code blocks of a page, named from spec/guide/, that have a `title="NAME"`, by that name. */
export function guideFiles(page: string): Record<string, string> {
  const markdown = readFileSync(packagePath("spec/guide", page), "utf8");
  const blocks = [...markdown.matchAll(/^```\w+ title="([^"]+)"\n([\s\S]*?)^```/gm)];
  return Object.fromEntries(blocks.map(([, name, code]) => [name, code]));
}
