import { own, textOf } from "@/lib/claude/protocol/json";
import { VERDICT_KINDS } from "@/lib/claude/protocol/verdict";
import { scriptsOf, type HookInFile } from "@/lib/claude/settings/scripts";
import { isEditedByHand } from "@/lib/workspace/compose/composed";
import { inForce } from "@/lib/workspace/compose/unfinished";
import type { Workspace } from "@/lib/workspace/format";
import { commentSentence } from "./from-comment";
import { handlerSentence, runSentence, type SeenRun } from "./from-deeds";
import { recipeSentence } from "./from-recipe";
import { ruleSentence } from "./from-rule";
import { firstSentence } from "./words";

export type { SeenRun };

function scriptSentence(workspace: Workspace, path: string): string | undefined {
  const rule = own(workspace.rules, path);
  if (rule) return ruleSentence(inForce(rule)) + (isEditedByHand(workspace, { path, rule }) ? ", edited by hand" : "");
  const text = own(workspace.files, path)?.text ?? "";
  return recipeSentence(path, text) ?? commentSentence(text);
}

function seenSentence(runs: readonly SeenRun[]): string | undefined {
  const strongestFirst = runs.toSorted((a, b) => VERDICT_KINDS.indexOf(a.outcome) - VERDICT_KINDS.indexOf(b.outcome));
  return strongestFirst.map(runSentence).find(Boolean);
}

/**
 * What a hook does, in a line with no full stop: from its rule or recipe, else its script's first comment or its
 * `statusMessage`, else what it did in `seen`, else its command. Backticks mark code.
 */
export function hookSentence(workspace: Workspace, hook: HookInFile, seen: readonly SeenRun[] = []): string {
  const scripts = scriptsOf(workspace, hook);
  const script = scripts.find(({ exists }) => exists);
  // An interpreter that cannot find its script may exit 2, which says nothing of what the script is for.
  const isMissing = scripts.length > 0 && !script;
  return (
    (script && scriptSentence(workspace, script.path)) ||
    firstSentence(textOf(hook.handler.statusMessage).replace(/(\.{3}|…)\s?$/, "")) ||
    seenSentence(isMissing ? [] : seen) ||
    handlerSentence(hook.handler)
  );
}
