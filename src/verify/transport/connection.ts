/** One process that speaks the protocol, from its start to its end. */
import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { show } from "../../core/show.js";
import { type Command, killGroup, startGroup } from "./process-group.js";
import { isMeantAsReply, replyIn } from "./reply.js";
import type { Reply } from "./session.js";
import { LINE_TOO_LONG, parseLine, readLines } from "./wire.js";

const LOG_CHARACTERS = 4000;
/** How long a process gets to end by itself once its input has ended, and its last output to arrive once it has. */
const GRACE_MILLISECONDS = 300;

const SIGNAL_HINTS: Partial<Record<NodeJS.Signals, string>> = {
  SIGKILL: ", as a process is when the system runs out of memory",
  SIGSEGV: ", a bad memory access",
};

export function failureToRun(
  { program, whenMissing = "" }: Command,
  { code, errno = 0 }: NodeJS.ErrnoException,
): string {
  const cause =
    code === "ENOENT" ? `was not found. ${whenMissing}` : `(${getSystemErrorMap().get(errno)?.[1] ?? code})`;
  return `could not be run: ${show(program)} ${cause}`.trim();
}

export class Connection {
  /** False once the process has ended or is out of step. */
  isUsable = true;
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private lastId = -1;
  private settle?: (reply: Reply) => void;
  /** What the target has logged since the latest request was sent, and the last that it logged before. */
  private log = "";
  private earlierLog = "";
  private ending = "";

  /** `onRepeat` hears the id of a request that is answered again. */
  constructor(
    command: Command,
    private readonly onRepeat: (id: number) => void,
  ) {
    const child = startGroup(command);
    this.child = child;
    const replies = child.stdio[command.replyDescriptor ?? 1] as Readable;
    readLines(replies, (line) => this.hear(line));
    for (const stream of [child.stdout, child.stderr]) {
      if (stream !== replies) stream?.setEncoding("utf8").on("data", (text: string) => this.keep(text));
    }
    // A broken pipe means that the process has ended, which is reported from its exit.
    for (const stream of child.stdio) stream?.on("error", () => {});
    this.ended = new Promise((resolve) => {
      const finish = (): void => {
        this.abandon("crash", this.ending);
        for (const stream of child.stdio) stream?.destroy();
        resolve();
      };
      child.on("error", (error: NodeJS.ErrnoException) => {
        this.ending = failureToRun(command, error);
        finish();
      });
      child.on("exit", (code, signal) => {
        this.ending = signal ? `was killed by ${signal}${SIGNAL_HINTS[signal] ?? ""}` : `exited with code ${code}`;
        this.isUsable = false;
        killGroup(child);
        setTimeout(finish, GRACE_MILLISECONDS).unref();
      });
      child.on("close", finish);
    });
  }

  get nextId(): number {
    return this.lastId + 1;
  }

  /** `input` is JSON text. */
  send(op: string, input: string, seconds: number): Promise<Reply> {
    const id = ++this.lastId;
    this.earlierLog = this.log || this.earlierLog;
    this.log = "";
    this.child.stdin?.write(`{"id":${id},"op":"${op}","input":${input}}\n`);
    return new Promise((resolve) => {
      // If this process was busy when the time ran out, a reply may be waiting: let it be read first.
      const expire = (): unknown =>
        setImmediate(() => id === this.lastId && this.settle && this.abandon("hang", `gave no reply in ${seconds} s`));
      const timer = setTimeout(expire, seconds * 1000);
      this.settle = (reply) => {
        clearTimeout(timer);
        this.settle = undefined;
        if (reply.kind === "output" || reply.kind === "unsupported") resolve(reply);
        // The log comes down another pipe, whose last lines may be a turn behind.
        else setImmediate(() => setImmediate(() => resolve({ ...reply, log: this.tail(reply.kind) })));
      };
    });
  }

  async close(): Promise<void> {
    this.isUsable = false;
    this.child.stdin?.end();
    using _timer = setTimeout(() => killGroup(this.child), this.settle ? 0 : GRACE_MILLISECONDS);
    await this.ended;
  }

  private keep(text: string): void {
    this.log += text.slice(-LOG_CHARACTERS);
    if (this.log.length > 4 * LOG_CHARACTERS) this.log = this.log.slice(-LOG_CHARACTERS);
  }

  private tail(kind: Reply["kind"]): string | undefined {
    const log = kind === "error" ? this.log : this.log || this.earlierLog;
    return log.slice(-LOG_CHARACTERS).trimEnd() || undefined;
  }

  private abandon(kind: "crash" | "hang" | "protocol", cause: string): void {
    this.isUsable = false;
    killGroup(this.child);
    this.settle?.({ kind, message: `the target ${cause}` });
  }

  private hear(line: string | undefined): void {
    const parsed = line && /\bid\b/.test(line) ? parseLine(line) : { value: undefined };
    const excess = line === undefined ? LINE_TOO_LONG : "problem" in parsed && parsed.isPastLimit && parsed.problem;
    const found = "value" in parsed ? replyIn(parsed.value) : undefined;
    if (excess) this.abandon("protocol", `broke the protocol: ${excess}`);
    else if (found) this.receive(found.id, found.reply);
    else if (line?.trim()) {
      this.keep(`${line}\n`);
      if ("problem" in parsed && this.settle && isMeantAsReply(line, this.lastId)) this.doubt(line, parsed.problem);
    }
  }

  /** A target may log such a line just before its real reply, so that gets a moment to come. */
  private doubt(line: string, problem: string): void {
    const { settle } = this;
    const hint = /\b(nan|inf|NA|Inf)\b/.test(line) ? " Write NaN, Infinity and -Infinity just so." : "";
    const cause = `broke the protocol: its reply ${show(line.trim(), 200)} is ${problem}.${hint}`;
    const expire = (): unknown => setImmediate(() => this.settle === settle && this.abandon("protocol", cause));
    setTimeout(expire, GRACE_MILLISECONDS).unref();
  }

  private receive(id: unknown, reply: Reply): void {
    if (id === this.lastId && this.settle) this.settle(reply);
    else if (typeof id === "number" && Number.isInteger(id) && id >= 0 && id <= this.lastId) this.onRepeat(id);
    else if (id === null && reply.kind === "error")
      this.abandon("protocol", `could not read the request: ${reply.message}`);
    else this.abandon("protocol", `replied with id ${show(id)} to the request with id ${this.lastId}`);
  }
}
