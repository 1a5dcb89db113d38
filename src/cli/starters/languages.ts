/** The languages that `mlspec init` writes. */
import { pythonStarter } from "./python.js";
import { rStarter } from "./r.js";
import type { Sketch } from "./sketch.js";
import { typescriptStarter } from "./typescript.js";

export interface Language {
  readonly name: string;
  /** The usual one first. */
  readonly extensions: readonly string[];
  starter(sketches: readonly Sketch[]): string[];
  /** The workflow's steps that install the language. */
  readonly setup: readonly string[];
}

export const LANGUAGES: readonly Language[] = [
  { name: "typescript", extensions: [".ts", ".mts"], starter: typescriptStarter, setup: [] },
  {
    name: "python",
    extensions: [".py"],
    starter: pythonStarter,
    setup: [
      "- uses: actions/setup-python@v7",
      "  with:",
      '    python-version: "3.13"',
      "# Install what your adapter imports here, such as: - run: pip install -r requirements.txt",
    ],
  },
  {
    name: "r",
    extensions: [".R", ".r"],
    starter: rStarter,
    setup: [
      "- uses: r-lib/actions/setup-r@v2",
      "  with:",
      '    r-version: "4.5.3"',
      "    use-public-rspm: true",
      "# Add the packages that your adapter loads.",
      `- run: Rscript -e 'install.packages(c("jsonlite"))'`,
    ],
  },
];
