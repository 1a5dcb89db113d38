/** A Stryker test runner that stays in one process, tries the cheapest covering tests first and stops at a failure. */
import type { MutantCoverage } from "@stryker-mutator/api/core";
import { declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import {
  type DryRunResult,
  DryRunStatus,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestResult,
  type TestRunner,
  type TestRunnerCapabilities,
  TestStatus,
} from "@stryker-mutator/api/test-runner";
import { messageOf } from "../../src/verify/usage-error.js";
import type { Load, Modules } from "./modules.js";
import type { Test } from "./test.js";

/** A mutant is stopped at this multiple of the steps that the test takes without it, as Stryker's hit limit is. */
const STEP_FACTOR = 100;
/** So that a test of a few steps does not stop a mutant that is merely slower. */
const LEAST_STEP_LIMIT = 1e6;
const UNLIMITED = Number.MAX_SAFE_INTEGER;

/** A test, and how it went on the unmutated reference. */
interface Baseline {
  readonly test: Test;
  readonly steps: number;
  readonly milliseconds: number;
  readonly mutantIds: readonly string[];
  readonly failure?: string;
}

async function failureOf(test: Test, load: Load): Promise<string | undefined> {
  try {
    await test.run(load);
    return undefined;
  } catch (error) {
    return messageOf(error).slice(0, 300);
  }
}

/** Each test loads its own modules here, so it covers the mutants that act at load time, and none is static. */
async function baselineOf(test: Test, { meter, sites, instantiate }: Modules): Promise<Baseline> {
  meter.reached.fill(0);
  meter.stepsLeft = UNLIMITED;
  const started = process.cpuUsage();
  const failure = await failureOf(test, instantiate());
  const milliseconds = process.cpuUsage(started).user / 1000;
  const mutantIds = sites.filter((_, site) => meter.reached[site]).flat();
  return { test, steps: UNLIMITED - meter.stepsLeft, milliseconds, mutantIds, failure };
}

class ReferenceRunner implements TestRunner {
  private modules!: Modules;
  /** The cheapest first. */
  private baselines: Baseline[] = [];

  capabilities(): TestRunnerCapabilities {
    return { reloadEnvironment: true };
  }

  async init(): Promise<void> {
    // Stryker's main process reads this file too, and has no use for these.
    const { readModules } = await import("./modules.js");
    const { unitTests, vitestStandIn } = await import("./unit-tests.js");
    const { checkTests } = await import("./check-tests.js");
    this.modules = await readModules({ vitest: vitestStandIn });
    this.modules.meter.stepsLeft = UNLIMITED;
    for (const test of [...unitTests(this.modules), ...(await checkTests(this.modules))]) {
      this.baselines.push(await baselineOf(test, this.modules));
    }
    this.baselines.sort((a, b) => a.milliseconds - b.milliseconds);
  }

  async dryRun(): Promise<DryRunResult> {
    const mutantCoverage: MutantCoverage = { static: {}, perTest: {} };
    const tests = this.baselines.map(({ test: { id }, milliseconds, mutantIds, failure }): TestResult => {
      mutantCoverage.perTest[id] = Object.fromEntries(mutantIds.map((mutantId) => [mutantId, 1]));
      const result = { id, name: id, timeSpentMs: milliseconds };
      return failure === undefined
        ? { ...result, status: TestStatus.Success }
        : { ...result, status: TestStatus.Failed, failureMessage: failure };
    });
    return { status: DryRunStatus.Complete, tests, mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter }: MutantRunOptions): Promise<MutantRunResult> {
    const { meter, instantiate } = this.modules;
    const load = instantiate(activeMutant.id);
    const covering = new Set(testFilter);
    let nrOfTests = 0;
    for (const { test, steps } of this.baselines.filter(({ test }) => covering.has(test.id))) {
      nrOfTests++;
      meter.stepsLeft = Math.max(STEP_FACTOR * steps, LEAST_STEP_LIMIT);
      const failureMessage = await failureOf(test, load);
      if (meter.stepsLeft < 0) return { status: MutantRunStatus.Timeout, reason: `step limit in ${test.id}` };
      if (failureMessage !== undefined)
        return { status: MutantRunStatus.Killed, killedBy: [test.id], failureMessage, nrOfTests };
    }
    return { status: MutantRunStatus.Survived, nrOfTests };
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, "reference", ReferenceRunner)];
