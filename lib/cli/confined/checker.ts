import type { Problem } from "@/lib/check/problems/problem";
import { tryProbes } from "@/lib/check/problems/search/try-probes";
import { scenariosFor } from "@/lib/check/tests/scenarios";
import type { EventScenario } from "@/lib/claude/scenario";
import type { Trace } from "@/lib/claude/session/trace";
import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { canonicalJson } from "@/lib/claude/settings/json";
import type { Caveat } from "@/lib/machine/types";
import { SandboxError } from "@/lib/sandbox/error";
import type { Workspace } from "@/lib/workspace/format";
import { showProgress } from "../terminal/print";
import { Engine } from "./engine";

/** One event for each hook, where the page has the one that is being tried. */
function trials(workspace: Workspace): [EventScenario, HookEntry][] {
  const all = listHooks(workspace).flatMap((entry) =>
    scenariosFor(workspace, entry)
      .slice(0, 1)
      .map((scenario): [EventScenario, HookEntry] => [scenario, entry]),
  );
  return [...new Map(all.map((trial) => [canonicalJson(trial[0]), trial])).values()];
}

function unfinished({ ref, line }: HookEntry, { message }: SandboxError): Problem {
  const consequence = `${message} What the hooks on this event would do is not known.`;
  const title = `A run of ${ref.event} could not be finished`;
  return { rule: "run-not-finished", severity: "error", file: ref.file, line, title, consequence };
}

interface Checker {
  findProblems(workspace: Workspace): Promise<Problem[]>;
  /** What the last check's runs could not reproduce. */
  gaps(): Caveat[];
}

/** Fixes that will be written to disk come from a second process, in which no script has ever run. */
export function checker(willFix: boolean): Checker {
  const runner = new Engine();
  const reader = willFix ? new Engine() : runner;
  let traces: Trace[] = [];

  async function findProblems(workspace: Workspace): Promise<Problem[]> {
    traces = [];
    const failures: Problem[] = [];
    for (const [scenario, entry] of trials(workspace)) {
      showProgress(`Trying ${entry.ref.event}`);
      try {
        traces.push(await runner.simulate(workspace, scenario));
      } catch (error) {
        if (!(error instanceof SandboxError) || error.reason === "download") throw error;
        failures.push(unfinished(entry, error));
      }
    }
    showProgress("Looking for payloads that reach a faulty answer");
    // Each run of a hook that hangs would cost the whole time limit again.
    const probes = failures.length === 0 ? await reader.probes(workspace) : [];
    const { telling } = await tryProbes(probes, (scenario) =>
      runner.simulate(workspace, scenario).catch(() => undefined),
    );
    const steps = traces.flatMap((trace) => trace.steps);
    const verdict = { kind: "never-started", sentence: "" } as const;
    return [...failures, ...(await reader.findProblems(workspace, { steps, verdict, caveats: [] }, telling))];
  }

  return {
    findProblems,
    gaps: () => traces.flatMap(({ caveats }) => caveats.filter(({ kind }) => kind !== "runaway")),
  };
}
