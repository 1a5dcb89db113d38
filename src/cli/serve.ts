import { once } from "node:events";
import { oracle, reference } from "../targets.js";
import { serve } from "../verify/server.js";

export function serveCommand(name: "reference" | "oracle"): Promise<void> {
  return serve(
    { reference, oracle }[name],
    process.stdin,
    (line) => process.stdout.write(line) || once(process.stdout, "drain"),
  );
}
