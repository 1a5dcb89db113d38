/** Whatever a file holds, its reader gives a value or a UsageError, which the CLI prints with no stack trace. */
import { Readable } from "node:stream";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { FAILURE_KINDS, reportSchema } from "../core/report.js";
import { faultyTarget } from "../faults/testing/audit.js";
import { suite } from "../suite.js";
import { parseDocument, readAs } from "./document.js";
import { knownText, parseKnown } from "./known/format.js";
import { readAnswers } from "./offline/answers.js";
import { readRequests } from "./offline/requests.js";
import { terminalReport } from "./reports/terminal.js";
import { verify } from "./run/run.js";
import { localSession } from "./transport/local-session.js";
import { toJson } from "./transport/wire.js";
import { UsageError } from "./usage-error.js";

const SEEDED = { seed: 1, numRuns: 400 };
const OP = "leastSquares.fit";
const [fault] = await suite.specs.get(OP).faults();
const report = await verify(suite, () => localSession(faultyTarget(OP, fault)), { only: ["linreg.example"] });

/** Any bytes, any JSON, and a sound file that has been cut short or has had one value swapped for another. */
function damaged(sound) {
  const values = [...sound.matchAll(/"(?:[^"\\]|\\.)*"|-?\d[\d.e-]*|\[\]|true|false/g)];
  const swapped = fc
    .tuple(fc.constantFrom(...values), fc.json({ maxDepth: 2 }))
    .map(([match, other]) => sound.slice(0, match.index) + other + sound.slice(match.index + match[0].length));
  const texts = fc.oneof(
    fc.json(),
    fc.nat(sound.length).map((length) => sound.slice(0, length)),
    { weight: 6, arbitrary: swapped },
  );
  return fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    { weight: 8, arbitrary: texts.map((text) => Buffer.from(text)) },
  );
}

it.each([
  [
    "a known-failures file",
    '{"format":1,"failures":{"a.b/c":{"reason":"why","failsAs":["wrong"]}},"maySkip":{"a.fit":["a.b/d"]}}',
    (bytes) => knownText(parseKnown(bytes, "file")),
  ],
  [
    "a saved report",
    toJson(report),
    (bytes) =>
      terminalReport(
        readAs(reportSchema, parseDocument(bytes, "file"), "file", "a report"),
        { claim: suite.claim, replay: () => "" },
        false,
      ),
  ],
  [
    "a file of answers",
    '{"id":0,"output":{"operations":{}}}\n{"id":1,"output":{"predictions":[1]}}\n{"id":2,"error":"no"}\n',
    (bytes) => readAnswers(Readable.from([bytes]), "file", 2),
  ],
  [
    "a file of requests",
    `{"id":0,"op":"describe","input":{},"export":{"format":1,"mlspec":"1","seed":0,"runs":1}}\n{"id":1,"op":"${OP}","check":"a.b/c","input":{"x":[[1]]}}\n`,
    (bytes) => readRequests(Readable.from([bytes]), "file", "1"),
  ],
])("%s is read or refused by name", async (_, sound, read) => {
  await fc.assert(
    fc.property(damaged(sound), async (bytes) => {
      const error = await (async () => read(bytes))().then(
        () => undefined,
        (thrown) => thrown,
      );
      if (error === undefined) return;
      expect(error).toBeInstanceOf(UsageError);
      expect(error.message).toContain("file");
    }),
    SEEDED,
  );
});

it("a known-failures file comes back whole, whatever its reasons say", async () => {
  const entry = fc.record(
    { reason: fc.string({ unit: "binary" }), failsAs: fc.subarray([...FAILURE_KINDS], { minLength: 1 }) },
    { noNullPrototype: true },
  );
  const failures = fc
    .array(
      fc.tuple(
        fc.string().map((name) => `a.b/${name}`),
        entry,
      ),
    )
    .map((entries) => new Map(entries));
  await fc.assert(
    fc.property(failures, (entries) => {
      const known = {
        target: "mine",
        failures: entries,
        maySkip: new Map([[OP, ["a.b/c"]]]),
        mayDecline: new Map([[OP, ["a.b/d"]]]),
      };
      expect(parseKnown(Buffer.from(knownText(known)), "file")).toEqual(known);
    }),
    SEEDED,
  );
});
