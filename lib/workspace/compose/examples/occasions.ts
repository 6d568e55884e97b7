import { EVENTS, type EventName, isToolEvent } from "@/lib/claude/protocol/events";
import { type JsonObject, textOf } from "@/lib/claude/protocol/json";
import { matchedValue, parseMatcher } from "@/lib/claude/protocol/matcher";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import { checkOf } from "../check";
import { matchesPattern } from "../pattern/match";
import { samplesOf } from "../pattern/sample";
import type { Branches } from "../pattern/tree";

function patternOf(matcher: string): Branches | undefined {
  const check = checkOf({ field: "matcher", test: "regex", value: matcher });
  return check.kind === "matches" ? check.pattern : undefined;
}

/** Whether a matcher lets a hook start, without running its RegExp in the page. Undefined when that cannot be told. */
export function matcherAccepts(
  event: EventName,
  matcher: string | undefined,
  payload: JsonObject,
): boolean | undefined {
  const [parsed, value] = [parseMatcher(event, matcher), matchedValue(event, payload)];
  if (parsed.kind === "all" || !value) return true;
  if (parsed.kind === "invalid") return false;
  if (parsed.kind === "names") return parsed.names.includes(value);
  const pattern = patternOf(matcher ?? "");
  return pattern && matchesPattern(pattern, value);
}

function valuesSuggestedBy(event: EventName, matcher = ""): string[] {
  const parsed = parseMatcher(event, matcher);
  if (parsed.kind !== "regex") return parsed.kind === "names" ? parsed.names : [];
  if (EVENTS[event].matcherNamesFiles) return matcher.split("|");
  return samplesOf(patternOf(matcher) ?? []);
}

/** An example payload for each value that the event's matcher could be tested against, accepted or not. */
export function occasionsOf(event: EventName, matcher: string | undefined, moreValues: string[] = []): JsonObject[] {
  const spec = EVENTS[event].matcher;
  if (!spec) return [examplePayload(event)];
  const suggested = valuesSuggestedBy(event, matcher);
  const usual = textOf(examplePayload(event)[spec.field]);
  const known = [usual, ...spec.values];
  // A name that Claude Code never sends would make a test that passes for a hook that never runs.
  const isOpen = (value: string): boolean =>
    isToolEvent(event)
      ? /^(mcp__.+__.+|[A-Z]\w*)$/.test(value)
      : spec.values.length === 0 || /type$|model$/.test(spec.field);
  const values = [
    ...suggested.filter((value) => known.includes(value)),
    ...known,
    ...[...suggested, ...moreValues].filter(isOpen),
  ];
  return [...new Set(values)].filter(Boolean).map((value) => {
    // The engine fills the id in, and a link is shorter without it.
    const { tool_use_id, ...payload } = examplePayload(event, value);
    return { ...payload, [spec.field]: value };
  });
}

/** The example payloads for which a hook with this matcher starts. */
export function acceptedOccasions(event: EventName, matcher: string | undefined, moreValues?: string[]): JsonObject[] {
  return occasionsOf(event, matcher, moreValues).filter((payload) => matcherAccepts(event, matcher, payload));
}
