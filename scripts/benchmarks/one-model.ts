/** Times one operation's reference and its npm peers at each size, and prints the timings as JSON. */
import { appendFileSync } from "node:fs";
import { admit } from "../../src/core/admit.js";
import { profileOf } from "../../src/core/declaration.js";
import { encode } from "../../src/core/encode.js";
import type { Fields } from "../../src/core/shape.js";
import type { Target } from "../../src/core/target.js";
import { freshDraw, leastSeconds, loadPeer, partsOf } from "./timing.js";

export interface Timing {
  readonly size: number;
  readonly seconds: number;
  /** Those that could take the input, the fastest first. */
  readonly peers: readonly { name: string; seconds: number }[];
}

/** Ten times the large input is left out where the peer, growing with twice our exponent, could take longer than this. */
const MOST_PEER_SECONDS = 12;
/** A peer that was this many times as slow as the fastest on the large input is not given a larger one. */
const OUTCLASSED = 2;
/** Seconds of repeated calls. The first size gets longer, since the engine is still compiling. */
const PATIENCE = { first: 0.3, later: 0.12 };

const [topic, op, requestFile, ...peerNames] = process.argv.slice(2);
const { contract, reference, workload } = await partsOf(topic, op);

/** `undefined` if the peer cannot take the input. It gets a copy each time, since some change their arguments. */
async function peerSeconds({ operations }: Target, input: Fields, patience: number): Promise<number | undefined> {
  const admission = admit(contract, input, profileOf(contract, operations[op]));
  if (!("input" in admission)) return undefined;
  const text = JSON.stringify(admission.input);
  return leastSeconds(
    (copy) => operations[op].run(copy),
    () => JSON.parse(text),
    patience,
  ).catch(() => undefined);
}

async function timingAt(size: number, rivals: readonly Target[]): Promise<Timing> {
  const patience = size === workload.small ? PATIENCE.first : PATIENCE.later;
  const input = workload.input(freshDraw(), size);
  const text = encode(contract.inputShape, input);
  appendFileSync(requestFile, `["${op}",${JSON.stringify(contract.inputShape.optional)},${text}]\n`);
  const seconds = await leastSeconds(reference.run, () => JSON.parse(text), patience);
  const peers: Timing["peers"][number][] = [];
  for (const rival of rivals) {
    const theirs = await peerSeconds(rival, input, patience);
    if (theirs !== undefined) peers.push({ name: rival.name, seconds: theirs });
  }
  return { size, seconds, peers: peers.sort((a, b) => a.seconds - b.seconds) };
}

const rivals = await Promise.all(peerNames.map(loadPeer));
const timings = [await timingAt(workload.small, rivals), await timingAt(workload.large, rivals)];
const { peers } = timings[1];
if (peers.length > 0 && peers[0].seconds * 100 ** workload.growth <= MOST_PEER_SECONDS) {
  const close = peers.filter(({ seconds }) => seconds < OUTCLASSED * peers[0].seconds).map(({ name }) => name);
  const remaining = rivals.filter(({ name }) => close.includes(name));
  timings.push(await timingAt(10 * workload.large, remaining));
}
console.log(JSON.stringify(timings));
