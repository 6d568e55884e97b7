import type { Trace } from "@/lib/claude/session/trace";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { Draft, Demo, RunInStep } from "../draft";
import type { Hook } from "../hook";
import { answerDrafts } from "./answers";
import { endingDrafts } from "./endings";
import { blockedMention, mentionedFiles, shellBypasses } from "./guards";
import { slowStopGates } from "./slow-stops";

/** What a run shows. A fault that was already suspected is confirmed, and its effects are not listed beside it. */
export function runDrafts(hooks: Hook[], suspicions: (hook: Hook) => Draft[], trace: Trace, demo: () => Demo): Draft[] {
  const byKey = new Map(hooks.map((hook) => [hookKey(hook.ref), hook]));
  const steps = trace.steps.filter((step) => step.kind === "event");
  const runs = steps.flatMap((step) =>
    step.hooks.flatMap((run): [Hook, RunInStep][] => {
      const hook = run.hook && byKey.get(hookKey(run.hook));
      return hook ? [[hook, { ...run, step }]] : [];
    }),
  );
  const ofHooks = runs.flatMap(([hook, hookRun]) => {
    const { process } = hookRun;
    const causes = suspicions(hook).filter(({ symptom }) => process && symptom?.(process, hookRun));
    const confirmed = causes.map((cause): Draft => ({ ...cause, severity: "error" }));
    const shown =
      causes.length > 0
        ? confirmed
        : [...endingDrafts(hook, hookRun), ...answerDrafts(hook, hookRun), ...blockedMention(hook, hookRun)];
    return shown.map((draft) => ({ ...draft, hook: hook.ref }));
  });
  return [
    ...ofHooks,
    ...shellBypasses(runs, steps),
    ...mentionedFiles(hooks, steps),
    ...slowStopGates(runs, trace.steps),
  ].map((draft) => ({
    ...draft,
    demo,
  }));
}
