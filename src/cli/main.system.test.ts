import { describe, expect, it } from "vitest";
import { CLI, guideFiles, temporaryProjects } from "../testing/project.js";

const newProject = temporaryProjects();
const PYTHON = process.env.MLSPEC_PYTHON || "python3";

describe("the command line", () => {
  it("colours a terminal, unless NO_COLOR is set", () => {
    const { run } = newProject();
    const atTerminal = (noColor: string): string => {
      // Node also reads CI, FORCE_COLOR and other variables, so the terminal gets none of ours.
      const environment = `os.environ.clear(); os.environ.update(TERM="xterm", NO_COLOR="${noColor}")`;
      const script = `import os, pty, sys; ${environment}; pty.spawn(sys.argv[1:])`;
      return run(PYTHON, "-c", script, process.execPath, CLI, "verify", "--only", "linreg.loss/outlier").text;
    };
    expect(atTerminal("")).toContain("\x1b[32mPASS");
    const plain = atTerminal("1");
    expect([plain.includes("PASS"), plain.includes("\x1b")]).toEqual([true, false]);
  });

  it("passes the guide's notebook, and fails it with one neighbour too many", () => {
    const { "notebook.py": notebook } = guideFiles("notebooks.md");
    const { mlspec, run, write } = newProject();
    mlspec("export", "--only", "knn.classify", "--out", "requests.jsonl");
    const codes = [notebook, notebook.replace("[:k]", "[: k + 1]")].map((code) => {
      write({ "notebook.py": code });
      run(PYTHON, "notebook.py");
      return mlspec("check", "requests.jsonl", "answers.jsonl").status;
    });
    expect(codes).toEqual([0, 1]);
  });
});
