import { own } from "@/lib/claude/protocol/json";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import type { Workspace } from "@/lib/workspace/format";
import type { Rule } from "./rule";

/** The rule behind a hook, and the path of the script written from it. */
export interface Composed {
  path: string;
  rule: Rule;
}

export function composedOf(workspace: Workspace, entry: HookEntry): Composed | undefined {
  const [script] = entry.handler.type === "command" ? scriptsOf(workspace, entry) : [];
  const rule = script && own(workspace.rules, script.path);
  return rule && { path: script.path, rule };
}
