// The tools, events and fields that `claude -p` and `--bare` do without.
import type { Environment } from "@/lib/claude/environment";
import { EVENTS, isEventName, isToolEvent, type EventName } from "@/lib/claude/protocol/events";
import { own, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import { BARE_TOOLS, HEADLESS, INTERACTIVE_TOOLS } from "@/lib/claude/protocol/table/headless";
import { mcpParts } from "@/lib/claude/protocol/tools";
import type { Layer } from "@/lib/claude/settings/sources";

export const headlessReason = (text: string, more: Partial<Reason> = {}): Reason => ({
  code: "headless",
  text,
  ...more,
});

export const BARE: Reason = { code: "bare", text: "With `--bare`, only the hooks in managed settings are loaded." };

export function whyNotOffered({ headless, bare }: Environment, tool: string): Reason | undefined {
  if (bare && !BARE_TOOLS.includes(tool) && !mcpParts(tool)) {
    return { ...BARE, text: `With \`--bare\`, Claude has no ${tool} tool: only ${BARE_TOOLS.join(", ")}.` };
  }
  if (!headless || !INTERACTIVE_TOOLS.includes(tool)) return undefined;
  return headlessReason(`${tool} needs an answer from a person, so \`claude -p\` does not offer it.`);
}

/** Why the way that Claude Code was started keeps a hook of this layer from ever getting this payload. */
export function whyUnreached(
  environment: Environment,
  layer: Layer,
  event: EventName,
  payload: JsonObject,
): Reason | undefined {
  const { neverFiresFor, skippedWhenBare } = HEADLESS[event] ?? {};
  if (environment.bare && layer !== "managed") return BARE;
  if (environment.bare && skippedWhenBare) return { ...BARE, text: `With \`--bare\`, ${event} does not fire.` };
  if (isToolEvent(event)) return whyNotOffered(environment, textOf(payload.tool_name));
  const value = textOf(payload[EVENTS[event].matcher?.field ?? ""]);
  if (!environment.headless || !neverFiresFor?.includes(value)) return undefined;
  return headlessReason(`Nobody is at a terminal in \`claude -p\`, so ${event} never fires for ${quote(value)}.`);
}

export function headlessPayload(payload: JsonObject): JsonObject {
  const event = payload.hook_event_name;
  if (!isEventName(event)) return payload;
  const { omits, renames = {} } = HEADLESS[event] ?? {};
  const field = EVENTS[event].matcher?.field ?? "";
  const renamed = own(renames, textOf(payload[field]));
  const sent = Object.fromEntries(Object.entries(payload).filter(([name]) => name !== omits));
  return renamed ? { ...sent, [field]: renamed } : sent;
}
