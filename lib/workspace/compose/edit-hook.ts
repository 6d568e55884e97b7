import { EVENTS, type EventName, isEventName } from "@/lib/claude/protocol/events";
import { type HookEdit, updateHook } from "@/lib/workspace/edit-hooks";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";
import { noteRename } from "@/lib/workspace/former-names";
import { folderOf, stemOf } from "@/lib/machine/paths";
import { actionsFor, canFailClosed } from "./actions";
import { copyScript, dropIfUnused, entryAt, isEditedByHand, usersOf, writeRule, writeTests } from "./composed";
import { followHook } from "./examples/try-event";
import { type Composed, composedOf } from "./find-rule";
import { intentFor } from "./intents";
import { needsGitBash } from "./new-script";
import type { Rule } from "./rule";
import { isNamedFor, scriptNameOf } from "./script-name";
import { freePath, inItsForm, launching, safeName, scriptFolderFor, withScript } from "./script-path";
import { EXTENSIONS } from "./script/generate";

type Handler = HookEntry["handler"];

export interface HookChanges {
  event?: string;
  /** Empty for none. */
  matcher?: string;
  file?: string;
  handler?: Handler;
  /** Writes the script again, even over an edit by hand. */
  rule?: Rule;
  /** The composed script's name. */
  name?: string;
}

/** The rule as this event can honour it. Conditions stay, since a guard without them would catch everything. */
function fitRule(rule: Rule, event: EventName): Rule {
  const action = actionsFor(event).includes(rule.action.kind) ? rule.action : intentFor(event).action;
  const { failClosed, ...rest } = rule;
  return { ...rest, event, action, ...(failClosed && canFailClosed(event, action.kind) && { failClosed }) };
}

/** A script cannot fail closed when it does not start or runs out of time, so its settings entry does that. */
function withFailureMode(handler: Handler, before: Rule, after: Rule): Handler {
  const wanted = (rule: Rule): boolean =>
    Boolean(rule.failClosed) && isEventName(rule.event) && !EVENTS[rule.event].ignoresOnFailure;
  if (wanted(before) === wanted(after)) return handler;
  const { onFailure, ...rest } = handler;
  return wanted(after) ? { ...rest, onFailure: "block" } : rest;
}

function nextRule(workspace: Workspace, composed: Composed, changes: HookChanges, event: string): Rule | undefined {
  if (!isEventName(event) || actionsFor(event).length === 0) return undefined;
  if (changes.rule) return fitRule(changes.rule, event);
  return event !== composed.rule.event && !isEditedByHand(workspace, composed)
    ? fitRule(composed.rule, event)
    : undefined;
}

/** A name follows the rule, unless the user chose it or another hook relies on it. */
function followedName(workspace: Workspace, { path, rule }: Composed, next: Rule): string | undefined {
  const name = scriptNameOf(next);
  const follows = name !== scriptNameOf(rule) && isNamedFor(rule, stemOf(path)) && usersOf(workspace, path) === 1;
  return follows ? name : undefined;
}

/** The script follows its name, its language, and the folder that goes with its settings file. */
function nextPath(
  workspace: Workspace,
  { path, rule }: Composed,
  next: { folder?: string; name?: string; rule: Rule },
): string {
  const { folder = folderOf(path), name = stemOf(path) } = next;
  if (folder === folderOf(path) && name === stemOf(path) && next.rule.language === rule.language) return path;
  const file = `${safeName(name)}.${EXTENSIONS[next.rule.language]}`;
  return freePath(workspace, folder + file, path);
}

function editComposed(workspace: Workspace, entry: HookEntry, composed: Composed, changes: HookChanges): HookEdit {
  const { ref } = entry;
  const { event = ref.event, file = ref.file, matcher = entry.matcher } = changes;
  const rewritten = nextRule(workspace, composed, changes, event);
  const rule = rewritten ?? composed.rule;
  const name = changes.name ?? followedName(workspace, composed, rule);

  const folder = scriptFolderFor(workspace, file);
  const moves = folder.path !== scriptFolderFor(workspace, ref.file).path;
  const path = nextPath(workspace, composed, { folder: moves ? folder.path : undefined, name, rule });

  const given = withFailureMode(changes.handler ?? entry.handler, composed.rule, rule);
  const gainsShell = needsGitBash(workspace, rule) && !needsGitBash(workspace, composed.rule);
  const switchesForm = Array.isArray(given.args) !== Array.isArray(entry.handler.args);
  const startsAnew = moves || switchesForm || gainsShell || rule.language !== composed.rule.language;
  const handler =
    startsAnew && folderOf(path) === folder.path
      ? launching(gainsShell ? { ...folder, withArgs: undefined } : folder, path, given)
      : withScript(given, composed.path, path);

  const edit = updateHook(workspace, ref, { event, file, matcher: matcher || undefined, handler });
  const updated = entryAt(edit.workspace, edit.ref);
  const placed =
    path === composed.path
      ? edit.workspace
      : noteRename(dropIfUnused(copyScript(edit.workspace, composed.path, path), composed.path), composed.path, path);
  if (rewritten) return { ...edit, workspace: writeRule(placed, path, rule, updated) };
  const fitsRule = rule.event === event && composedOf(placed, updated)?.path === path;
  return { ...edit, workspace: fitsRule ? writeTests(placed, path, rule, updated) : placed };
}

/**
 * Changes a hook and everything that follows from it: its settings entry, its composed script and tests, and the
 * event under "Try it". A script edited by hand is left alone unless `changes` holds a rule.
 */
export function editHook(workspace: Workspace, ref: HookRef, changes: HookChanges): HookEdit {
  const entry = entryAt(workspace, ref);
  const composed = composedOf(workspace, entry);
  const { event = ref.event, file, handler, matcher = entry.matcher } = changes;
  const edit = composed
    ? editComposed(workspace, entry, composed, changes)
    : updateHook(workspace, ref, {
        event,
        file,
        handler: handler && inItsForm(handler, entry.handler),
        matcher: matcher || undefined,
      });
  if (!changes.rule && event === ref.event && matcher === entry.matcher) return edit;

  const rule = composedOf(edit.workspace, entryAt(edit.workspace, edit.ref))?.rule;
  const before = { event: ref.event, matcher: entry.matcher, rule: composed?.rule };
  return { ...edit, workspace: followHook(edit.workspace, { event, matcher, rule }, before) };
}
