import type { Run } from "@/lib/check/tests/run-tests";
import { eventScenario, scenariosFor, toolInput, withToolInput, type Payload } from "@/lib/check/tests/scenarios";
import type { EventScenario, Scenario } from "@/lib/claude/scenario";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";
import { hookTrier, isIdle, type Trial, type TryHook } from "./trial";
import { stops } from "./variant";

const MOST_TRIED = 8;

function candidatesFor(workspace: Workspace, ref: HookRef): EventScenario[] {
  const entry = listHooks(workspace).find((hook) => hookKey(hook.ref) === hookKey(ref));
  return entry ? scenariosFor(workspace, entry).slice(0, MOST_TRIED) : [];
}

const ANSWERED = 3;

function telling(trial: Trial): number {
  if (isIdle(trial)) return trial.outcome === "never-started" ? 0 : 1;
  return trial.outcome === "no-objection" ? 2 : ANSWERED;
}

/** A guard is only stressed by input that it objects to, so this prefers an event that the hook acts on. */
export async function chooseBase(workspace: Workspace, ref: HookRef, run: Run): Promise<Scenario | undefined> {
  const tryHook = hookTrier(workspace, ref, run);
  let best: { scenario: Scenario; rank: number } | undefined;
  for (const scenario of candidatesFor(workspace, ref)) {
    const rank = telling(await tryHook({ scenario }));
    if (!best || rank > best.rank) best = { scenario, rank };
    if (rank === ANSWERED) break;
  }
  return best?.scenario;
}

function defused(payload: Payload, projectDir: string): Payload | undefined {
  const input = toolInput(payload);
  if (typeof input.command === "string") return withToolInput(payload, { command: "ls" });
  if (typeof input.file_path === "string") {
    const texts = ["content", "new_string"].filter((field) => field in input).map((field) => [field, "Hello\n"]);
    return withToolInput(payload, { ...Object.fromEntries(texts), file_path: `${projectDir}/notes.txt` });
  }
  return typeof payload.prompt === "string" ? { ...payload, prompt: "Say hello" } : undefined;
}

/**
 * An event like `base` that a guard should let through: a plainly harmless one, or else one of the user's own.
 * `passes` is false when the guard stops them all.
 */
export async function chooseHarmless(
  workspace: Workspace,
  ref: HookRef,
  { payload }: EventScenario,
  tryHook: TryHook,
): Promise<{ scenario: EventScenario; passes: boolean } | undefined> {
  const plain = defused(payload, workspace.environment.projectDir);
  const stock = plain ? [eventScenario(plain)] : [];
  const own = candidatesFor(workspace, ref).filter((each) => each.payload.tool_name === payload.tool_name);
  for (const scenario of [...stock, ...own]) {
    if (!stops((await tryHook({ scenario })).outcome)) return { scenario, passes: true };
  }
  return stock[0] && { scenario: stock[0], passes: false };
}
