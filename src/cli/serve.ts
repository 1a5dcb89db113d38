import { once } from "node:events";
import { mostOutputValues } from "../core/contract.js";
import type { Target } from "../core/target.js";
import { suite } from "../suite.js";
import { oracle, reference } from "../targets.js";
import { serve } from "../verify/transport/server.js";
import { MOST_VALUES } from "../verify/transport/wire.js";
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

export function serveCommand(name: "reference" | "oracle"): Promise<void> {
  // With nobody left to read the replies, there is no use in reading requests.
  process.stdout.on("error", () => process.exit());
  return serve(withBoundedAnswers({ reference, oracle }[name]), process.stdin, (line) => {
    print(line);
    return process.stdout.writableNeedDrain && once(process.stdout, "drain");
  });
}
