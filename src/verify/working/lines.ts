/** Runs a worked solution for its lines. */
import type { OperationSpec } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import { numeral } from "../../core/numeral.js";
import type { Fields } from "../../core/shape.js";
import { show } from "../../core/show.js";
import type { Sheet } from "../../core/working.js";
import { rightAnswer } from "../answers/right-answer.js";

/** Past this, the working would be slow, and nobody would follow it. */
export const MOST_CHARACTERS_WORKED = 20_000;
/** The characters that one list may take in a line. */
const ROOM = 72;
const [FIRST_LINES, LAST_LINES] = [28, 12];

/** A sheet that writes nothing and changes nothing. */
export function blankSheet(spec: OperationSpec, input: Fields, profile: Profile): Sheet {
  return {
    profile,
    rightAnswer(): Fields {
      const answer = rightAnswer(spec, input, profile);
      if (!answer) throw new RangeError("the oracle cannot solve this input");
      return answer;
    },
    say() {},
    step: (_, value) => value as never,
    each: (_, items) => items,
    either: (_, choices) => choices[0],
  };
}

/** Brackets keep a formula readable once its numbers are filled in: 3 − (-2), and (1/3) / (2/3). */
function lineOf([text, ...values]: Parameters<Sheet["say"]>): string {
  const parts = values.map((value, i) => {
    if (typeof value === "string") return value;
    const spelt = show(value, ROOM, numeral);
    if (typeof value !== "number") return spelt;
    const followsOperator = value < 0 && /[−+·/] $/.test(text[i]);
    const isInQuotient = spelt.includes("/") && (text[i].endsWith("/ ") || text[i + 1].startsWith(" /"));
    return followsOperator || isInQuotient ? `(${spelt})` : spelt;
  });
  return String.raw({ raw: text }, ...parts);
}

/** The lines of the worked solution. There are none unless the oracle accepts the answer that they lead to. */
export async function workingOf(spec: OperationSpec, input: Fields, profile: Profile): Promise<string[] | undefined> {
  const working = await spec.working();
  if (JSON.stringify(input).length > MOST_CHARACTERS_WORKED) return undefined;
  const said: Parameters<Sheet["say"]>[] = [];
  try {
    const output = working.work(input, { ...blankSheet(spec, input, profile), say: (...line) => said.push(line) });
    if (judge(spec, input, output, profile).verdict.status === "fail") return undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  const unshown = said.length - FIRST_LINES - LAST_LINES;
  if (unshown <= 1) return said.map(lineOf);
  return [...said.slice(0, FIRST_LINES).map(lineOf), `… ${unshown} more lines`, ...said.slice(-LAST_LINES).map(lineOf)];
}
