import { EVENT_NAMES, type HandlerType, isEventName } from "@/lib/claude/protocol/events";
import { type HookEdit, updateHook } from "@/lib/workspace/edit-hooks";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";
import { stemOf } from "@/lib/machine/paths";
import { actionsFor } from "./actions";
import { dropIfUnused, entryAt, writeRule } from "./composed";
import { editHook, type HookChanges } from "./edit-hook";
import { followHook } from "./examples/try-event";
import { hasField, subjectOf } from "./fields";
import { composedOf } from "./find-rule";
import { handlerFields, isKnownField } from "./handler-fields";
import { type Intent, intentFor, INTENTS, findIntent, STARTER_INTENT } from "./intents";
import type { Action, Rule } from "./rule";
import { freePath, launching, scriptFolderFor } from "./script-path";

type Handler = HookEntry["handler"];

const QUESTION = "Is this safe and within the task? If not, say why. $ARGUMENTS";

export const BLANK_HANDLERS: Record<HandlerType, Handler> = {
  command: { type: "command", command: "echo 'Hello from a hook'" },
  http: { type: "http", url: "https://example.com/hook" },
  mcp_tool: { type: "mcp_tool", server: "my-server", tool: "check" },
  prompt: { type: "prompt", prompt: QUESTION },
  agent: { type: "agent", prompt: QUESTION },
};

export const POWERSHELL_HANDLER: Handler = {
  type: "command",
  shell: "powershell",
  command: "$payload = [Console]::In.ReadToEnd() | ConvertFrom-Json",
};

/** What a change of intent comes to. Whatever the user wrote stays, as far as it makes sense at the new moment. */
export function intentChanges(workspace: Workspace, entry: HookEntry, intent: Intent): HookChanges {
  const place = { event: intent.event, matcher: intent.matcher ?? "" };
  const composed = composedOf(workspace, entry);
  if (!composed) return place;

  const { rule } = composed;
  const presets = [STARTER_INTENT, ...INTENTS, ...EVENT_NAMES.map(intentFor)];
  const isPreset = (part: "conditions" | "action"): boolean =>
    presets.some((preset) => JSON.stringify(preset[part]) === JSON.stringify(rule[part]));
  const subject = subjectOf(intent.event, intent.matcher);
  const keepsConditions = !isPreset("conditions") && rule.conditions.every(({ field }) => hasField(subject, field));
  const keepsAction = !isPreset("action") && actionsFor(intent.event).includes(rule.action.kind);
  const hasPresetName = presets.some(({ name }) => name === stemOf(composed.path).replace(/-\d+$/, ""));
  return {
    ...place,
    ...(hasPresetName && { name: intent.name }),
    rule: {
      ...rule,
      conditions: keepsConditions ? rule.conditions : intent.conditions,
      action: keepsAction ? rule.action : intent.action,
    },
  };
}

/** Keeps the fields that the new type shares with the old one, and those that this version does not know. */
function carryOver(from: Handler, to: Handler): Handler {
  const shared = handlerFields(to.type).map(({ key }) => key);
  const kept = Object.entries(from).filter(
    ([key]) => !["type", "command", "args", "shell"].includes(key) && (shared.includes(key) || !isKnownField(key)),
  );
  return { ...to, ...Object.fromEntries(kept) };
}

/** Makes a hook another kind of handler. A composed script goes, with its rule and tests. */
export function replaceHandler(workspace: Workspace, ref: HookRef, blank: Handler): HookEdit {
  const entry = entryAt(workspace, ref);
  const composed = composedOf(workspace, entry);
  const edit = updateHook(workspace, ref, { handler: carryOver(entry.handler, blank) });
  return composed ? { ...edit, workspace: dropIfUnused(edit.workspace, composed.path) } : edit;
}

/** Makes a hook run a new script, written from a rule. A script that it ran before stays among the files. */
export function replaceWithRule(workspace: Workspace, ref: HookRef, action: Action): HookEdit {
  const { handler, matcher } = entryAt(workspace, ref);
  const { event } = ref;
  if (!isEventName(event)) return { workspace, ref };
  const intent = findIntent(event, matcher);
  const rule: Rule = { event, conditions: intent?.conditions ?? [], action, language: "bash" };
  const folder = scriptFolderFor(workspace, ref.file);
  const path = freePath(workspace, `${folder.path}${(intent ?? intentFor(event)).name}.sh`);
  const edit = editHook(workspace, ref, { handler: carryOver(handler, launching(folder, path)) });
  const written = writeRule(edit.workspace, path, rule, entryAt(edit.workspace, edit.ref));
  return { ...edit, workspace: followHook(written, { event, matcher, rule }, { event, matcher }) };
}
