import { once } from "node:events";
import { mostOutputValues } from "../core/contract.js";
import { profileOf } from "../core/declaration.js";
import type { Fields } from "../core/shape.js";
import type { Target } from "../core/target.js";
import { suite } from "../suite.js";
import { oracle, reference } from "../targets.js";
import { serve } from "../verify/transport/server.js";
import { MOST_VALUES } from "../verify/transport/wire.js";
import { workingOf } from "../verify/working/lines.js";
import { print } from "./terminal.js";

/** A small request can call for an answer that no line may hold, and that would fill the heap first. */
function withBoundedAnswers(target: Target): Target {
  const operations = suite.specs.values().map(({ op, contract }) => {
    const operation = target.operations[op];
    const run = (input: unknown): unknown => {
      if (mostOutputValues(contract, input) <= MOST_VALUES) return operation.run(input);
      throw new RangeError(`the answer would hold more values than the limit of ${MOST_VALUES}`);
    };
    return [op, { ...operation, run }];
  });
  return { ...target, operations: Object.fromEntries(operations) };
}

/** Each answer gains the field `working`, where the input is small enough to be worked. */
function withWorking(target: Target): Target {
  const operations = suite.specs.values().map((spec) => {
    const operation = target.operations[spec.op];
    const run = async (input: Fields): Promise<Fields> => {
      const output = await operation.run(input);
      return {
        ...output,
        working: await workingOf(spec, input, profileOf(spec.contract, { accepts: operation.accepts })),
      };
    };
    return [spec.op, { ...operation, run }];
  });
  return { ...target, operations: Object.fromEntries(operations) };
}

export function serveCommand(name: "reference" | "oracle", { working }: { readonly working?: boolean }): Promise<void> {
  const target = withBoundedAnswers({ reference, oracle }[name]);
  // With nobody left to read the replies, there is no use in reading requests.
  process.stdout.on("error", () => process.exit());
  return serve(working ? withWorking(target) : target, process.stdin, (line) => {
    print(line);
    return process.stdout.writableNeedDrain && once(process.stdout, "drain");
  });
}
