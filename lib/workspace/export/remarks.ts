import { isJsonObject } from "@/lib/claude/protocol/json";
import { hookIdentity } from "@/lib/claude/settings/earlier-copy";
import { hooksInFile } from "@/lib/claude/settings/entries";
import { describeProblem } from "@/lib/claude/settings/json";
import { withEvent } from "@/lib/claude/settings/merge";
import { parseSettingsText, type SettingsDocument } from "@/lib/claude/settings/text/document";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import { objectOf } from "@/lib/claude/settings/text/tree";

const isGroup = (group: unknown): boolean =>
  isJsonObject(group) &&
  typeof (group.matcher ?? "") === "string" &&
  Array.isArray(group.hooks) &&
  group.hooks.every(isJsonObject);

export function hasMalformedEntries(file: string, text: string): boolean {
  const { hooks = {} } = objectOf(parseSettingsText(file, text).root);
  return (
    !isJsonObject(hooks) || !Object.values(hooks).every((groups) => Array.isArray(groups) && groups.every(isGroup))
  );
}

/** What the user should know about the merged file. A merge mends nothing that was there before. */
export function remarksOn(merged: SettingsDocument, hooks: Hook[], wasOurs: (hook: Hook) => boolean): string[] {
  const { file, text } = merged;
  const { root, problem } = parseSettingsText(file, text);
  const ours = new Set(hooks.map(hookIdentity));
  const stale = hooksInFile(file, text, root)
    .map(withEvent)
    .filter((hook) => !ours.has(hookIdentity(hook)) && wasOurs(hook));
  return [
    problem && `Claude Code will skip this whole file until you mend ${describeProblem(problem)}.`,
    hasMalformedEntries(file, text) &&
      "This file has malformed entries under `hooks`, which can make Claude Code skip all of it. Import it to see which.",
    merged.get(["disableAllHooks"]) === true && "This file sets `disableAllHooks`, so these hooks will not run.",
    ...stale.map(
      ({ event, line }) =>
        `The ${event} hook on line ${line} is no longer in this workspace. It stays in your file until you delete it.`,
    ),
  ].filter((remark) => typeof remark === "string");
}
