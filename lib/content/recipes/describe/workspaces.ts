import { addIntent } from "@/lib/workspace/compose/hooks";
import { conditionOn, subjectOf } from "@/lib/workspace/compose/fields";
import { type Intent, intentFor, INTENTS } from "@/lib/workspace/compose/intents";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import { showingTest } from "../build";

/** The moment that a sentence's words point to, by a word of its label. */
const MOMENTS: [RegExp, string][] = [
  [/\b(prompts?|messages?)\b/i, "prompt"],
  [/\b(edit|writ|modif|chang|creat)/i, "about to edit"],
  [/\bread/i, "about to read"],
];

/** A rule alone in a workspace, set up to show what it catches. */
export function ruleWorkspace(intent: Intent): Workspace {
  const empty = { ...EMPTY_WORKSPACE, name: "Your rule", event: { ...EMPTY_WORKSPACE.event, payload: {} } };
  const { workspace } = addIntent(empty, intent);
  return workspace.tests[0] ? showingTest(workspace, workspace.tests[0]) : workspace;
}

/** A rule that holds a sentence as its reason. Its condition is blank, so it stops nothing until it is filled in. */
export function draftWorkspace(sentence: string): Workspace {
  const word = MOMENTS.find(([cue]) => cue.test(sentence))?.[1];
  const moment = INTENTS.find(({ label }) => word && label.includes(word)) ?? intentFor("PreToolUse");
  const conditions = [conditionOn(subjectOf(moment.event, moment.matcher).main)];
  return ruleWorkspace({ ...moment, conditions, action: { kind: "block", message: sentence } });
}
