/** The files that a command writes. */
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { messageOf, UsageError } from "../verify/usage-error.js";

/** Call this before the work, so that a long run does not end with nowhere to put its result. */
export function checkWritable(path: string): void {
  const refuse = (cause: string): never => {
    throw new UsageError(`cannot write ${path}: ${cause}`);
  };
  const folder = dirname(path);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) refuse(`there is no folder ${folder}`);
  if (existsSync(path) && !statSync(path).isFile()) refuse("it is not a regular file");
  try {
    accessSync(folder, constants.W_OK);
    if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch (error) {
    refuse(messageOf(error));
  }
}

/** A reader sees the old file or the whole new one, never a part. */
export function writeAtomically(path: string, text: string): void {
  try {
    writeFileAtomic.sync(path, text);
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${messageOf(error)}`);
  }
}
