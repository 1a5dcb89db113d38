/** The checks that a file of requests stands for, which another version of mlspec may have drawn otherwise. */
import { admit, unaccepted } from "../../core/admit.js";
import type { Check, OperationSpec, Suite } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import { profileOf } from "../../core/declaration.js";
import type { Fields } from "../../core/shape.js";
import { undecided } from "../../core/verdict.js";
import type { Description } from "../run/description.js";
import { selectChecks } from "../run/selection.js";
import { UsageError } from "../usage-error.js";
import { mayFollowUp } from "./export.js";
import { keyOf, type Requests } from "./requests.js";

/** The oracle judges every answer. A relation needs to know which requests follow which, and only the draws say that. */
function onInputsOfFile(check: Check, { contract }: OperationSpec, texts: readonly string[]): Check {
  function* cases(): Generator<Fields> {
    for (const text of texts) {
      const reading = readInput(contract, JSON.parse(text));
      if ("problem" in reading) throw new UsageError(`a request of ${check.id} is not valid: ${reading.problem}`);
      yield reading.value;
    }
  }
  const unrelated = undecided("each answer is right, but relating them needs a new export");
  return { ...check, cases, relate: mayFollowUp(check) ? () => unrelated : undefined };
}

export async function exportedChecks(suite: Suite, target: Description, requests: Requests): Promise<Check[]> {
  const { settings, inputs, ids } = requests;
  const ops = Object.keys(target.operations);
  if (settings.mlspec === suite.version) return selectChecks(suite, ops, settings);
  const selected = new Set(await selectChecks(suite, ops, { ...settings, allowsUndeclared: true }));
  return (await selectChecks(suite, ops, {})).flatMap((check) => {
    const texts = inputs.get(check.id);
    if (!texts && !selected.has(check)) return [];
    const spec = suite.specs.get(check.op) as OperationSpec;
    const profile = profileOf(spec.contract, target.operations[check.op], check.tier);
    const drawn = unaccepted(check.needs, profile) ? [] : [...check.cases(profile, settings.seed, settings.runs)];
    const keys = drawn.flatMap((one) => {
      const admission = admit(spec.contract, one, profile);
      const request = { op: check.op, check: check.id, shape: spec.contract.inputShape };
      return "input" in admission ? keyOf({ ...request, ...admission }) : [];
    });
    // A check that would send something, and of which the file has nothing, is newer than the file.
    if (!texts) return keys.length === 0 ? check : [];
    const isAllThere = keys.every((key) => ids.has(key));
    const isAsDrawn = isAllThere && (mayFollowUp(check) ? keys.length > 0 : keys.length === texts.length);
    return isAsDrawn ? check : onInputsOfFile(check, spec, texts);
  });
}
