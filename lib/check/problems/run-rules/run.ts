import type { Trace } from "@/lib/claude/session/trace";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { Draft, Proof, Sighting } from "../draft";
import type { Hook } from "../hook";
import { answerDrafts } from "./answers";
import { endingDrafts } from "./endings";
import { blockedMention, mentionedFiles, shellBypasses } from "./guards";

/** What a run shows. A fault that was already suspected is confirmed, and its effects are not listed beside it. */
export function runDrafts(
  hooks: Hook[],
  suspicions: (hook: Hook) => Draft[],
  trace: Trace,
  proof: () => Proof,
): Draft[] {
  const byKey = new Map(hooks.map((hook) => [hookKey(hook.ref), hook]));
  const steps = trace.steps.filter((step) => step.kind === "event");
  const seen = steps.flatMap((step) =>
    step.hooks.flatMap((run): [Hook, Sighting][] => {
      const hook = run.hook && byKey.get(hookKey(run.hook));
      return hook ? [[hook, { ...run, step }]] : [];
    }),
  );
  const ofHooks = seen.flatMap(([hook, sighting]) => {
    const { process } = sighting;
    const causes = suspicions(hook).filter(({ symptom }) => process && symptom?.(process, sighting));
    const confirmed = causes.map((cause): Draft => ({ ...cause, severity: "error" }));
    const shown =
      causes.length > 0
        ? confirmed
        : [...endingDrafts(hook, sighting), ...answerDrafts(hook, sighting), ...blockedMention(hook, sighting)];
    return shown.map((draft) => ({ ...draft, hook: hook.ref }));
  });
  return [...ofHooks, ...shellBypasses(seen, steps), ...mentionedFiles(hooks, steps)].map((draft) => ({
    ...draft,
    proof,
  }));
}
