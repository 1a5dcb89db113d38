import { once } from "node:events";
import { oracle, reference } from "../targets.js";
import { serve } from "../verify/transport/server.js";

export function serveCommand(name: "reference" | "oracle"): Promise<void> {
  // With nobody left to read the replies, there is no use in reading requests.
  process.stdout.on("error", () => process.exit());
  return serve(
    { reference, oracle }[name],
    process.stdin,
    (line) => process.stdout.write(line) || once(process.stdout, "drain"),
  );
}
