/** The files that a command reads and writes. */
import { accessSync, constants, createReadStream, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Readable } from "node:stream";
import writeFileAtomic from "write-file-atomic";
import { messageOf, UsageError } from "../verify/usage-error.js";

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${messageOf(error)}`);
  }
}

/** `read` takes the file a piece at a time. An error from the system becomes one that names the file. */
export async function readStream<Value>(path: string, read: (stream: Readable) => Promise<Value>): Promise<Value> {
  const stream = createReadStream(path);
  try {
    return await read(stream);
  } catch (error) {
    throw stream.errored ? new UsageError(`cannot read ${path}: ${messageOf(stream.errored)}`) : error;
  } finally {
    stream.destroy();
  }
}

/** Refuses to write one file twice, or over a file that the command reads. */
export function checkDistinct(written: readonly (string | undefined)[], read: readonly string[] = []): void {
  const placeOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
  const taken = new Set(read.filter((path) => existsSync(path)).map(placeOf));
  for (const path of written.filter((one) => one !== undefined)) {
    if (taken.has(placeOf(path))) throw new UsageError(`cannot write ${path}: this command has another use for it`);
    taken.add(placeOf(path));
  }
}

/** Call this before the work, so that a long run does not end with nowhere to put its result. */
export function checkWritable(path: string): void {
  const refuse = (cause: string): never => {
    throw new UsageError(`cannot write ${path}: ${cause}`);
  };
  const folder = dirname(path);
  if (/(^|[\\/])$/.test(path)) refuse("it names no file");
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
