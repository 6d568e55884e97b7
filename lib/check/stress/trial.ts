import { workspaceFor } from "@/lib/check/tests/judge";
import type { Run } from "@/lib/check/tests/run-tests";
import { strongest, type VerdictKind } from "@/lib/claude/protocol/verdict";
import type { SavedTest } from "@/lib/claude/scenario";
import { hookRunsIn, type HookRun } from "@/lib/claude/session/trace";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import { sameJson } from "@/lib/claude/settings/json";
import type { Workspace } from "@/lib/workspace/format";

/** What one hook came to in one run, whatever the hooks beside it did. */
export interface Trial {
  outcome: VerdictKind;
  /** It changed a file, started a scripted program, sent a request or printed something. */
  hadEffect: boolean;
  /** The hook's name, when the run as a whole came to something else. */
  outvoted?: string;
  /** The playground could not reproduce something in this hook's run. */
  approximate: boolean;
}

export type TryHook = (input: Pick<SavedTest, "scenario" | "environment">) => Promise<Trial>;

function hadEffect({ process, request }: HookRun): boolean {
  if (request || !process) return request !== undefined;
  return process.changedFiles.length > 0 || process.stdout !== "" || process.programCalls.some((call) => call.scripted);
}

/** A handler that is registered under several matchers is one hook. */
function keysOf(workspace: Workspace, ref: HookRef): Set<string> {
  const onEvent = listHooks(workspace).filter((entry) => entry.ref.event === ref.event);
  const own = onEvent.find((entry) => hookKey(entry.ref) === hookKey(ref));
  return new Set(onEvent.filter(({ handler }) => sameJson(handler, own?.handler)).map((entry) => hookKey(entry.ref)));
}

export function hookTrier(workspace: Workspace, ref: HookRef, run: Run): TryHook {
  const keys = keysOf(workspace, ref);
  return async (input) => {
    const trace = await run(workspaceFor(workspace, input), input.scenario);
    const all = hookRunsIn(trace.steps);
    const own = all.filter(({ hook }) => hook && keys.has(hookKey(hook)));
    const outcome = strongest(own.map((each) => each.outcome));
    const othersCaveats = all
      .filter((each) => !own.includes(each))
      .flatMap(({ process }) => process?.caveats.map(({ message }) => message) ?? []);
    return {
      outcome,
      hadEffect: own.some(hadEffect),
      outvoted: outcome === trace.verdict.kind ? undefined : own[0]?.label,
      approximate:
        own.some(({ process }) => process?.caveats.length) ||
        trace.caveats.some(({ message }) => !othersCaveats.includes(message)),
    };
  };
}

export function isIdle({ outcome, hadEffect }: Trial): boolean {
  return outcome === "no-objection" ? !hadEffect : ["never-started", "failed", "unknown"].includes(outcome);
}
