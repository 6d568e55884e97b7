import { create } from "zustand";
import { own } from "@/lib/claude/protocol/json";
import { hookLabel, scriptsOf, type HookInFile } from "@/lib/claude/settings/scripts";
import { ruleSentence } from "@/lib/content/sentence/from-rule";
import type { Workspace } from "@/lib/workspace/format";

export type Sentences = (workspace: Workspace, hook: HookInFile) => string;

/** Enough for the first paint, until `seen-sentences.ts` has loaded. */
function firstSentences(workspace: Workspace, hook: HookInFile): string {
  const rule = own(workspace.rules, scriptsOf(workspace, hook)[0]?.path ?? "");
  return rule ? ruleSentence(rule) : hookLabel(workspace, hook);
}

/** Says what a hook does. It is replaced whenever a run has shown more. */
export const useSentences = create<Sentences>(() => firstSentences);
