/** The file of answers: protocol replies in any order. A bad line gets an error, and the rest are still read. */
import type { Readable } from "node:stream";
import { show } from "../../core/show.js";
import { counted } from "../run/summary.js";
import { replyIn } from "../transport/reply.js";
import type { Reply } from "../transport/session.js";
import { valuesIn } from "./lines.js";

const MOST_PROBLEMS_NAMED = 20;

export interface Answers {
  readonly replies: ReadonlyMap<number, Reply>;
  readonly problems: readonly string[];
}

/** `count` is the number of requests. The reply to the first line's `describe` is allowed, and not used. */
export async function readAnswers(lines: Readable, name: string, count: number): Promise<Answers> {
  const replies = new Map<number, Reply>();
  const problems: string[] = [];
  let unnamed = 0;

  function problemWith(value: unknown): string | undefined {
    const found = replyIn(value);
    if (!found) return 'an answer is an object with an "id" and one of "output", "error" and "unsupported"';
    const { id, reply } = found;
    if (typeof id !== "number" || !Number.isInteger(id) || id < 0 || id > count)
      return `no request has the id ${show(id)}`;
    if (replies.has(id)) return id === 0 ? undefined : `request ${id} was answered before, and only that answer counts`;
    replies.set(id, reply);
    return undefined;
  }

  for await (const { number, parsed } of valuesIn(lines)) {
    const problem = "problem" in parsed ? parsed.problem : problemWith(parsed.value);
    if (problem === undefined) continue;
    if (problems.length < MOST_PROBLEMS_NAMED) problems.push(`${name}, line ${number}: ${problem}`);
    else unnamed++;
  }
  return { replies, problems: unnamed > 0 ? [...problems, `${name}: ${counted(unnamed, "more bad line")}`] : problems };
}
