import { EVENTS, type EventName, isToolEvent } from "@/lib/protocol/events";
import { type JsonObject, textOf } from "@/lib/protocol/json";
import { examplePayload } from "@/lib/protocol/payloads";
import { baseName } from "@/lib/workspace/paths";
import { checkOf } from "../check";
import { matchesPattern } from "../pattern/match";
import { samplesOf } from "../pattern/sample";

/** Names and not a regular expression, by Claude Code's rule. */
function namesIn(event: EventName, matcher: string): string[] | undefined {
  const plain = EVENTS[event].narrowMatcher ? /^[\w|]+$/ : /^[\w|, -]+$/;
  return plain.test(matcher) ? matcher.split(/[|,]/).map((name) => name.trim()) : undefined;
}

/** Whether a matcher lets a hook start for this payload, or undefined when that cannot be told safely here. */
export function matcherAccepts(
  event: EventName,
  matcher: string | undefined,
  payload: JsonObject,
): boolean | undefined {
  const field = EVENTS[event].matcher?.field;
  if (field === undefined || !matcher || matcher === "*") return true;
  const value = field === "file_path" ? baseName(textOf(payload[field])) : textOf(payload[field]);
  const names = namesIn(event, matcher);
  if (names) return names.includes(value);
  const check = checkOf({ field, test: "regex", value: matcher });
  // JavaScript, which reads matchers, has no `(?i)`.
  return check.kind === "matches" && !matcher.startsWith("(?i)") ? matchesPattern(check.pattern, value) : undefined;
}

function valuesSuggestedBy(event: EventName, matcher = ""): string[] {
  const check = checkOf({ field: "matcher", test: "regex", value: matcher });
  const names = namesIn(event, matcher);
  if (names) return names;
  if (event === "FileChanged") return matcher.split("|");
  return check.kind === "matches" ? samplesOf(check.pattern) : [];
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
