import { type HandlerType, isEventName } from "@/lib/claude/protocol/events";
import { type HookEdit, updateHook } from "@/lib/workspace/edit-hooks";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";
import { dropIfUnused, entryAt, writeRule } from "./composed";
import { editHook } from "./edit-hook";
import { followHook } from "./examples/try-event";
import { composedOf } from "./find-rule";
import { handlerFields, isKnownField } from "./handler-fields";
import { findIntent } from "./intents";
import type { Action } from "./rule";
import { newScript } from "./new-script";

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
  const { rule, path, ...script } = newScript(workspace, ref.file, {
    event,
    conditions: intent?.conditions ?? [],
    action,
  });
  const edit = editHook(workspace, ref, { handler: carryOver(handler, script.handler) });
  const written = writeRule(edit.workspace, path, rule, entryAt(edit.workspace, edit.ref));
  return { ...edit, workspace: followHook(written, { event, matcher, rule }, { event, matcher }) };
}
