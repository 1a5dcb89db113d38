import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The browser that MLSPEC_CHROMIUM names, or else `chromium` on the PATH. */
export function launchChromium(): Promise<Browser> {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.MLSPEC_CHROMIUM || candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("chromium is not on the PATH. Install it, or set MLSPEC_CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
