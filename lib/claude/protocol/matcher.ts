import { EVENTS, isToolEvent, type EventName } from "./events";
import { own, textOf, type JsonObject } from "./json";
import { quote, type Reason } from "./reasons";
import { baseName } from "@/lib/machine/paths";

/** Earlier names of tools, which matchers and rules still accept. */
const RENAMED_TOOLS: Record<string, string> = { Task: "Agent", KillShell: "TaskStop" };

export function currentToolName(name: string): string {
  return own(RENAMED_TOOLS, name) ?? name;
}

export type Matcher =
  { kind: "all" } | { kind: "names"; names: string[] } | { kind: "regex"; regex: RegExp } | { kind: "invalid" };

export function parseMatcher(event: EventName, matcher: string | undefined): Matcher {
  if (!matcher || matcher === "*") return { kind: "all" };
  if ((EVENTS[event].narrowMatcher ? /^[\w|]+$/ : /^[\w|, -]+$/).test(matcher)) {
    const names = matcher.split(/[|,]/).map((name) => name.trim());
    return { kind: "names", names: names.filter(Boolean).map(currentToolName) };
  }
  try {
    return { kind: "regex", regex: new RegExp(matcher) };
  } catch {
    return { kind: "invalid" };
  }
}

/** What this payload offers to matchers. Undefined on an event that has no matcher. */
export function matchedValue(event: EventName, payload: JsonObject): string | undefined {
  const field = EVENTS[event].matcher?.field;
  if (field === undefined) return undefined;
  const value = textOf(payload[field]);
  return EVENTS[event].fields[field]?.isPath ? baseName(value) : value;
}

export interface Match {
  matches: boolean;
  reason: Reason;
}

export function testMatcher(event: EventName, matcher: string | undefined, value: string | undefined): Match {
  const parsed = parseMatcher(event, matcher);
  const shown = quote(matcher ?? "");
  const hit = (text: string): Match => ({ matches: true, reason: { code: "matcher-matched", text } });
  const miss = (text: string): Match => ({ matches: false, reason: { code: "matcher-missed", text } });

  if (parsed.kind === "all") {
    return hit(matcher ? "The matcher `*` matches everything." : `With no matcher, it runs on every ${event}.`);
  }
  if (value === undefined) {
    const text = `${event} has nothing to match, so the matcher ${shown} is ignored and the hook runs.`;
    return { matches: true, reason: { code: "matcher-ignored", text } };
  }
  if (parsed.kind === "invalid") {
    const text = `The matcher ${shown} is read as a regular expression but is not a valid one, so it matches nothing.`;
    return { matches: false, reason: { code: "matcher-invalid", text } };
  }
  if (parsed.kind === "names") {
    if (parsed.names.includes(value)) return hit(`The matcher ${shown} matches ${quote(value)}.`);
    const isNear = parsed.names.some((name) => value.toLowerCase().includes(name.toLowerCase()));
    const hint = isNear ? " Plain names must match exactly, case included." : "";
    return miss(`The matcher ${shown} does not match ${quote(value)}.${hint}`);
  }
  const earlierNames = Object.keys(RENAMED_TOOLS).filter((name) => isToolEvent(event) && RENAMED_TOOLS[name] === value);
  return [value, ...earlierNames].some((name) => parsed.regex.test(name))
    ? hit(`The matcher ${shown}, a regular expression, matches ${quote(value)}.`)
    : miss(`The matcher ${shown}, a regular expression, does not match ${quote(value)}.`);
}
