/** The files that a command reads and writes. */
import {
  accessSync,
  constants,
  createReadStream,
  existsSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, extname, resolve } from "node:path";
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

/** What a file of one format is usually called, and how mlspec begins it. */
export interface FileKind {
  readonly extensions: readonly string[];
  readonly opening: string;
}

/** As `checkWritable`, and refuses to replace a file of another kind, such as the first match of a glob. */
export function checkReplaceable(path: string, { extensions, opening }: FileKind): void {
  checkWritable(path);
  if (!existsSync(path) || extensions.includes(extname(path).toLowerCase())) return;
  const content = readBytes(path);
  if (content.length === 0 || content.subarray(0, 100).toString().startsWith(opening)) return;
  throw new UsageError(`cannot write ${path}: it holds something else, and its name does not end in ${extensions[0]}`);
}

/** A reader sees the old file or the whole new one, never a part. */
export function writeAtomically(path: string, text: string): void {
  try {
    // The library would take a short write, as on a full disk, for a whole one. Node's own function does not.
    writeFileAtomic.sync(path, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, text) });
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${messageOf(error)}`);
  }
}
