/** Verifies the reference, then a real npm library in which it must find a real bug. Exits 0 if both go so. */
import { spawnSync } from "node:child_process";
import { packagePath } from "../src/package-files.js";

function mlspec(expectedCode: number, ...words: string[]): void {
  console.log(`\n$ mlspec ${words.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, [packagePath("dist/src/cli/main.js"), ...words], { stdio: "inherit" });
  if (status === expectedCode) return;
  console.error(`\nThat should have exited with ${expectedCode}, not ${status}.`);
  process.exit(1);
}

mlspec(0, "verify");
mlspec(1, "verify", "mljs", "--only", "svm.quadratic-program/box-constraint", "leastSquares.fit", "metrics.binary");
console.log(
  "\nThe reference passes. The failures above are real bugs in ml.js, which is what this demo set out to show.",
);
