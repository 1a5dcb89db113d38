/** The file of answers: protocol replies in any order. A bad line gets an error, and the rest are still read. */
import type { Readable } from "node:stream";
import { isDeepStrictEqual } from "node:util";
import { show } from "../../core/show.js";
import { counted } from "../run/summary.js";
import { isMeantAsReply, replyIn } from "../transport/reply.js";
import type { Reply } from "../transport/session.js";
import { valuesIn } from "./lines.js";

const MOST_PROBLEMS_NAMED = 20;
const NO_ANSWER = 'an answer is an object with an "id" and one of "output", "error" and "unsupported"';

export interface Answers {
  readonly replies: ReadonlyMap<number, Reply>;
  readonly problems: readonly string[];
  /** How many lines are answers that cannot be judged: malformed, to no request, or at odds with an earlier one. */
  readonly unjudged: number;
}

/** `count` is the number of requests. The reply to the first line's `describe` is allowed, and not used. */
export async function readAnswers(lines: Readable, name: string, count: number): Promise<Answers> {
  const replies = new Map<number, Reply>();
  const problems: string[] = [];
  let [unnamed, unjudged] = [0, 0];

  function problemWith({ id, reply }: { readonly id: unknown; readonly reply: Reply }): string | undefined {
    if (typeof id !== "number" || !Number.isInteger(id) || id < 0 || id > count)
      return `no request has the id ${show(id)}`;
    const earlier = id > 0 && replies.get(id);
    if (earlier && !isDeepStrictEqual(earlier, reply)) return `request ${id} was answered before, and differently`;
    replies.set(id, reply);
    return undefined;
  }

  for await (const { number, line, parsed } of valuesIn(lines)) {
    const found = "value" in parsed ? replyIn(parsed.value) : undefined;
    const problem = found ? problemWith(found) : "problem" in parsed ? parsed.problem : NO_ANSWER;
    if (problem === undefined) continue;
    if (found || line === undefined || isMeantAsReply(line)) unjudged++;
    if (problems.length < MOST_PROBLEMS_NAMED) problems.push(`${name}, line ${number}: ${problem}`);
    else unnamed++;
  }
  if (unnamed > 0) problems.push(`${name}: ${counted(unnamed, "more bad line")}`);
  return { replies, problems, unjudged };
}
