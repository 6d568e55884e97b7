import { InputError } from "@/lib/claude/input-error";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";
import type { Draft } from "./draft";
import { changedFiles } from "./fix";
import type { Hook } from "./hook";
import { problemKey, worstFirst } from "./order";
import type { Fix, Problem } from "./problem";
import { tidied, wouldHide } from "./tidy-fix";

/** A fix holds whole files, so only the top of a long group gets them. The rest move up as those are mended. */
const MOST_FIXES_PER_RULE = 25;

function toFix(workspace: Workspace, draft: Draft, hook: Hook | undefined, others: Draft[]): Fix | undefined {
  if (!draft.fix || (hook && draft.rule === "long-inline-command" && wouldHide(others, hook))) return undefined;
  const { title, isChoice } = draft.fix;
  try {
    const applied = { title, workspace: draft.fix.apply() };
    const outcome = hook ? tidied(applied, draft, hook, others) : applied;
    const files = outcome && changedFiles(workspace, outcome.workspace);
    return files && { title: outcome.title, files, ...(isChoice && { isChoice }) };
  } catch (error) {
    // The file is too broken to edit safely, which has a problem of its own.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Ranks the drafts, drops repeats, and works out their demos and fixes. */
export function finish(workspace: Workspace, suspicions: Map<Hook, Draft[]>, drafts: Draft[]): Problem[] {
  const hooks = new Map(Array.from(suspicions.keys(), (hook) => [hookKey(hook.ref), hook]));
  const seen = new Set<string>();
  const fixCounts = new Map<string, number>();
  return drafts.toSorted(worstFirst).flatMap((draft) => {
    const { fix: remedy, demo, symptom, hook: ref, ...problem } = draft;
    const key = problemKey(problem);
    if (seen.has(key)) return [];
    seen.add(key);
    const count = fixCounts.get(problem.rule) ?? 0;
    if (remedy) fixCounts.set(problem.rule, count + 1);
    const hook = ref && hooks.get(hookKey(ref));
    const others = ((hook && suspicions.get(hook)) ?? []).filter((other) => problemKey(other) !== key);
    const fix = count < MOST_FIXES_PER_RULE ? toFix(workspace, draft, hook, others) : undefined;
    return [{ ...problem, ...(ref && { hook: ref }), ...(demo && { demo: demo() }), ...(fix && { fix }) }];
  });
}
