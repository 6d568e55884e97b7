import { EVENTS, isEventName, isToolEvent } from "@/lib/claude/protocol/events";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { Workspace } from "@/lib/workspace/format";
import type { EventScenario, Scenario } from "@/lib/claude/scenario";

export type Payload = EventScenario["payload"];
type Target = Pick<HookEntry, "matcher"> & { ref: { event: string } };

export function eventScenario(payload: Payload): EventScenario {
  return { kind: "event", payload };
}

export function toolInput({ tool_input: input }: Payload): Record<string, unknown> {
  return isJsonObject(input) ? input : {};
}

export function withToolInput(payload: Payload, fields: Record<string, unknown>): Payload {
  return { ...payload, tool_input: { ...toolInput(payload), ...fields } };
}

/** The same scenario in a project that lies somewhere else. */
export function relocate<Kind extends Scenario>(scenario: Kind, from: string, to: string): Kind {
  const move = (text: string): string => (text === from ? to : text.replaceAll(`${from}/`, () => `${to}/`));
  const moveInCommand = (text: string): string => text.replaceAll(`${from}/`, "./");
  return JSON.parse(JSON.stringify(scenario), (key, value: unknown) => {
    if (typeof value !== "string") return value;
    return key === "command" ? moveInCommand(value) : move(value);
  });
}

/** The values that a matcher's author had in mind, read from its words. It is never run as a pattern. */
function intendedValues(matcher: string | undefined, known: readonly string[]): string[] {
  return (matcher?.match(/[\w-]+/g) ?? []).flatMap((word) => {
    if (word.startsWith("mcp__"))
      return [
        word
          .replace(/(?<!_)_+$/, "")
          .split("__")
          .concat("server", "write")
          .slice(0, 3)
          .join("__"),
      ];
    return known.filter((value) => value.toLowerCase() === word.toLowerCase());
  });
}

/** Events that should reach a hook, best first: the one being tried, the saved ones, then a stock example. */
export function scenariosFor(workspace: Workspace, { ref: { event }, matcher }: Target): EventScenario[] {
  if (!isEventName(event)) return [];
  const tested = EVENTS[event].matcher;
  const values = intendedValues(matcher, tested?.values ?? []);
  const reaches = ({ payload }: EventScenario): boolean =>
    payload.hook_event_name === event &&
    (!tested || values.length === 0 || values.some((value) => sameTarget(value, textOf(payload[tested.field]))));

  const saved = workspace.tests.flatMap(({ scenario, environment }) =>
    scenario.kind === "event" && !environment ? [scenario] : [],
  );
  const stock = examplePayload(event, isToolEvent(event) ? values[0] : undefined);
  const matched = tested && values[0] ? { [tested.field]: values[0] } : {};
  return [
    ...[eventScenario(workspace.event.payload), ...saved].filter(reaches),
    eventScenario({ ...stock, ...matched }),
  ];
}

function sameTarget(intended: string, actual: string): boolean {
  return intended.startsWith("mcp__")
    ? actual.startsWith(
        intended
          .split("__", 2)
          .join("__")
          .replace(/server$/, ""),
      )
    : intended === actual;
}
