import { EVENTS, type EventName, isEventName } from "@/lib/claude/protocol/events";
import { addHook, type HookEdit, removeHook } from "@/lib/workspace/edit-hooks";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import type { Workspace } from "@/lib/workspace/format";
import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import { actionsFor } from "./actions";
import { copyScript, dropIfUnused, entryAt, writeRule } from "./composed";
import { editHook } from "./edit-hook";
import { followHook } from "./examples/try-event";
import { type Intent, intentFor } from "./intents";
import { newScript } from "./new-script";
import { freePath, withScript } from "./script-path";

const CREATE_WORKTREE = 'dir="$HOME/worktrees/$(jq -r .name)" && git worktree add "$dir" >&2 && echo "$dir"';

/** Adds a hook made from an intent's rule, and sets "Try it" to something that it catches. */
export function addIntent(workspace: Workspace, intent: Intent, file = PROJECT_SETTINGS): HookEdit {
  const { event, matcher, conditions, action } = intent;
  const { rule, path, handler } = newScript(workspace, file, { event, conditions, action });
  const added = addHook(workspace, { file, event, matcher, handler });
  const written = writeRule(added.workspace, path, rule, entryAt(added.workspace, added.ref));
  // The event under "Try it" counts as the user's own unless a rule's test supplied it.
  const isSupplied = workspace.tests.some(
    ({ scenario, fromRule }) =>
      fromRule && JSON.stringify(scenario.payload) === JSON.stringify(workspace.event.payload),
  );
  const cleared = isSupplied ? { ...written, event: { ...written.event, payload: {} } } : written;
  return { ref: added.ref, workspace: followHook(cleared, { event, matcher, rule }) };
}

export function addComposedHook(workspace: Workspace, event = "PreToolUse"): HookEdit {
  const name: EventName = isEventName(event) ? event : "PreToolUse";
  if (actionsFor(name).length > 0) return addIntent(workspace, intentFor(name));
  const added = addHook(workspace, {
    file: PROJECT_SETTINGS,
    event: name,
    handler: { type: "command", command: CREATE_WORKTREE },
  });
  return { ...added, workspace: followHook(added.workspace, { event: name }) };
}

/** The hook's own script: one with a rule, or one kept among hooks. Any other belongs to the project. */
function ownScript(workspace: Workspace, ref: HookRef): string | undefined {
  return scriptsOf(workspace, entryAt(workspace, ref)).find(
    ({ path, exists }) => Object.hasOwn(workspace.rules, path) || (exists && /(^|\/)hooks\//.test(path)),
  )?.path;
}

/** The copy gets a script of its own, so that the two can differ. */
export function duplicateHook(workspace: Workspace, ref: HookRef): HookEdit {
  const { matcher, handler } = entryAt(workspace, ref);
  const place = { file: ref.file, event: ref.event, matcher };
  const script = ownScript(workspace, ref);
  if (script === undefined) return addHook(workspace, { ...place, handler });
  const copy = freePath(workspace, script);
  return addHook(copyScript(workspace, script, copy), { ...place, handler: withScript(handler, script, copy) });
}

/** Its script, rule and tests go too, unless another hook runs the same script. */
export function deleteHook(workspace: Workspace, ref: HookRef): Workspace {
  const script = ownScript(workspace, ref);
  const removed = removeHook(workspace, ref);
  return script === undefined ? removed : dropIfUnused(removed, script);
}

/** A matcher moves along only to an event that tests the same thing. */
export function moveHook(workspace: Workspace, ref: HookRef, event: string): HookEdit {
  const tested = (name: string): string | undefined => (isEventName(name) ? EVENTS[name].matcher?.field : undefined);
  const keepsMatcher = !isEventName(ref.event) || tested(event) === tested(ref.event);
  return editHook(workspace, ref, keepsMatcher ? { event } : { event, matcher: "" });
}
