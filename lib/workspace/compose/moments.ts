import { EVENT_NAMES, EVENTS, isEventName } from "@/lib/claude/protocol/events";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { stemOf } from "@/lib/machine/paths";
import type { HookEdit } from "@/lib/workspace/edit-hooks";
import type { Workspace } from "@/lib/workspace/format";
import { actionsFor, canFailClosed } from "./actions";
import { isEditedByHand } from "./composed";
import { editHook, type HookChanges } from "./edit-hook";
import { canTest, subjectOf } from "./fields";
import { composedOf } from "./find-rule";
import { moveHook } from "./hooks";
import { findIntent, type Intent, intentFor, INTENTS, STARTER_INTENT } from "./intents";
import type { Rule } from "./rule";

/** A hook as it stood at one event and matcher. When it returns there, this takes the place of the defaults. */
export interface Moment {
  event: string;
  matcher: string;
  script?: { name?: string; rule: Rule };
}

export function momentOf(workspace: Workspace, entry: HookEntry): Moment {
  const composed = composedOf(workspace, entry);
  const script = composed && { name: stemOf(composed.path), rule: composed.rule };
  return { event: entry.ref.event, matcher: entry.matcher ?? "", script };
}

/** Whatever the user wrote stays, as far as it makes sense at the new moment. The rest comes from `to`. */
function changesTo(workspace: Workspace, entry: HookEntry, { script, ...place }: Moment): HookChanges {
  const composed = composedOf(workspace, entry);
  const { event } = place;
  if (!composed || !script || !isEventName(event)) return place;

  const { rule } = composed;
  const { conditions, action, failClosed } = script.rule;
  const presets = [STARTER_INTENT, ...INTENTS, ...EVENT_NAMES.map(intentFor)];
  const isPreset = (part: "conditions" | "action"): boolean =>
    presets.some((preset) => JSON.stringify(preset[part]) === JSON.stringify(rule[part]));
  const subject = subjectOf(event, place.matcher);
  const keepsConditions = !isPreset("conditions") && rule.conditions.every((each) => canTest(subject, each));
  const keepsAction = !isPreset("action") && actionsFor(event).includes(rule.action.kind);
  const hadNoChoice = !isEventName(rule.event) || !canFailClosed(rule.event, rule.action.kind);
  return {
    ...place,
    rule: {
      ...rule,
      ...(failClosed && hadNoChoice && { failClosed }),
      conditions: keepsConditions ? rule.conditions : conditions,
      action: keepsAction ? rule.action : action,
    },
  };
}

/** What a change of When comes to. `left` holds the moments that this hook has left, the latest last. */
export function intentChanges(
  workspace: Workspace,
  entry: HookEntry,
  intent: Intent,
  left: Moment[] = [],
): HookChanges {
  const { event, matcher = "", conditions, action } = intent;
  const earlier = left.findLast((moment) => findIntent(moment.event, moment.matcher) === intent);
  const script = earlier?.script ?? { rule: { event, conditions, action, language: "bash" } };
  return changesTo(workspace, entry, { event, matcher: earlier?.matcher ?? matcher, script });
}

const matchedField = (event: string): string | undefined =>
  isEventName(event) ? EVENTS[event].matcher?.field : undefined;

/** A change of Event. A script that was edited by hand stays as it is. */
export function changeEvent(workspace: Workspace, entry: HookEntry, event: string, left: Moment[]): HookEdit {
  const earlier = left.findLast((moment) => moment.event === event);
  if (!earlier) return moveHook(workspace, entry.ref, event);
  const composed = composedOf(workspace, entry);
  const rewrites = composed && earlier.script?.rule.event === event && !isEditedByHand(workspace, composed);
  const carried = matchedField(event) === matchedField(entry.ref.event) && entry.matcher;
  const to = { event, matcher: carried || earlier.matcher, script: rewrites ? earlier.script : undefined };
  return editHook(workspace, entry.ref, changesTo(workspace, entry, to));
}
