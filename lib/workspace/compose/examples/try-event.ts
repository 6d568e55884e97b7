import { type EventName, isEventName } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import type { Workspace } from "@/lib/workspace/format";
import type { Rule } from "../rule";
import { inForce } from "../unfinished";
import { acceptedOccasions, matcherAccepts, occasionsOf } from "./occasions";
import { findExamples } from "./search";

export interface Trigger {
  event: string;
  matcher?: string;
  rule?: Rule;
}

/** What "Try it" would be given for a hook: something that it catches, then something that it lets through. */
function suggestions({ event, matcher, rule }: Trigger, { environment }: Workspace): JsonObject[] {
  if (!isEventName(event)) return [];
  const plain = acceptedOccasions(event, matcher)[0] ?? examplePayload(event);
  const { caught = plain, passed = plain } = rule ? findExamples(event, inForce(rule), matcher, environment) : {};
  return [caught, passed];
}

/** Keeps the event under "Try it" relevant to a hook. A payload that the user typed stays, if it still fits. */
export function followHook(workspace: Workspace, after: Trigger, before?: Trigger): Workspace {
  const { event, matcher } = after;
  if (!isEventName(event)) return workspace;
  const current = workspace.event.payload;
  const earlier = before ? suggestions(before, workspace) : [];
  const suggested = earlier.findIndex((payload) => JSON.stringify(payload) === JSON.stringify(current));
  const sameEvent = current.hook_event_name === event;
  // A matcher that is half typed accepts nothing, which is no reason to drop a payload.
  const stillFits =
    sameEvent && (matcherAccepts(event, matcher, current) !== false || !acceptsKnownValue(event, matcher));
  if (suggested === -1 && stillFits) return workspace;
  const payload = suggestions(after, workspace)[stillFits ? suggested : 0];
  return payload ? { ...workspace, event: { ...workspace.event, payload } } : workspace;
}

function acceptsKnownValue(event: EventName, matcher: string | undefined): boolean {
  return occasionsOf(event, undefined).some((payload) => matcherAccepts(event, matcher, payload));
}
