/** The options that several commands share, and the reading of their values. */
import { type Command, InvalidArgumentError } from "commander";
import type { Filter } from "../verify/run/selection.js";

/** Stands for each target in turn, in a file's name or in a command. */
export const PLACEHOLDER = "{target}";

export interface SelectionOptions {
  readonly only?: string[];
  readonly tier?: string[];
  readonly seed?: number;
  readonly runs?: number;
}

export interface KnownOptions {
  readonly known?: string;
  readonly updateKnown?: boolean;
}

export interface ReportOptions {
  readonly report?: string[];
}

export function integerFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const isInRange = /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
    if (!isInRange) throw new InvalidArgumentError(`It must be an integer from ${least} to ${most}.`);
    return Number(text);
  };
}

export function seconds(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= 86_400))
    throw new InvalidArgumentError("It must be above 0 and at most 86400.");
  return Number(text);
}

export function shard(text: string): Filter["shard"] {
  const [, index, count] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []).map(Number);
  if (!(index >= 1 && index <= count))
    throw new InvalidArgumentError("It must be I/N with I from 1 to N, such as 2/4.");
  return { index, count };
}

export function selectionOptions(command: Command): void {
  command
    .option("--only <prefix...>", "only these operations, claims or check ids")
    .option("--tier <name...>", "only these tiers: core, edge, numerics")
    .option("--seed <n>", "the seed of the properties' inputs (default: 0)", integerFrom(0, 2 ** 32 - 1))
    .option("--runs <n>", "how many inputs a property draws (default: 100)", integerFrom(1, 10_000_000));
}

export function timeoutOption(command: Command): void {
  command.option("--timeout <seconds>", "the time that one request may take", seconds, 10);
}

export function knownOptions(command: Command): void {
  command
    .option("--known <file>", "a file of known failures, which then do not fail the run")
    .option("--update-known", "write this run's failures to that file, keeping its reasons");
}

export function reportOption(command: Command): void {
  const about = "also write a report: json, junit, markdown or html; repeatable";
  command.option("--report <format=file>", about, (one, all: string[] = []) => [...all, one]);
}
