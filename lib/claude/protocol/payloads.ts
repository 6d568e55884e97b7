import { envelopeFields, SESSION_ID, transcriptPath } from "./envelope";
import { EVENTS, isEventName, isToolEvent, traitsOf, type EventName } from "./events";
import { examplesOf, field, type Field, type Fields } from "./field";
import { isJsonObject, own, textOf, type JsonObject } from "./json";
import { matchedValue } from "./matcher";
import { expandPath } from "@/lib/machine/paths";
import { mcpParts, TOOLS, toolSpec } from "./tools";
import type { PlatformChoice } from "@/lib/machine/setup";

export { TOOL_NAMES, TOOLS, toolSpec, type ToolName, type ToolSpec } from "./tools";

export interface PayloadField extends Field {
  /** Dotted, as in `tool_input.command`. */
  path: string;
  /** Filled in from the environment, and alike on most events. */
  envelope: boolean;
}

export interface PayloadContext extends PlatformChoice {
  projectDir: string;
  /** Absolute, or relative to the project. */
  cwd: string;
  permissionMode: string;
}

/** `hook_event_name` and the event's own fields. Paths are relative, and `completePayload` makes them absolute. */
export function examplePayload(event: EventName, tool = "Bash"): JsonObject {
  const { fields, inlineCommand, followsCall } = EVENTS[event];
  const payload = { hook_event_name: event, ...examplesOf(fields) };
  if (!isToolEvent(event) || inlineCommand) return payload;
  const spec = toolSpec(tool);
  const call = { ...payload, tool_name: tool, tool_input: structuredClone(spec?.input ?? {}) };
  // Other tools' results repeat their input, so they are worked out afresh from whatever the input becomes.
  return followsCall && spec?.subject === "command" ? { ...call, tool_response: spec.response({}) } : call;
}

function flatten(fields: Fields, envelope: boolean, prefix = ""): PayloadField[] {
  return Object.entries(fields).map(([name, each]) => ({ ...each, path: prefix + name, envelope }));
}

function fieldsOfValue(value: unknown, prefix: string, description: string): PayloadField[] {
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([name, example]) => [
    { ...field(example, description), path: prefix + name, envelope: false },
    ...fieldsOfValue(example, `${prefix}${name}.`, description),
  ]);
}

/** Every field that the event's payload can hold, its own first. Without a tool, those of every known tool. */
export function payloadFields(event: EventName, tool?: string): PayloadField[] {
  const { fields, inlineCommand } = EVENTS[event];
  const known = tool === undefined ? Object.values(TOOLS) : [toolSpec(tool) ?? []].flat();
  const tools = inlineCommand ? [TOOLS.Bash] : isToolEvent(event) ? known : [];
  const envelope = envelopeFields(event);
  const all = [
    ...flatten({ hook_event_name: field(event, "The event."), ...fields }, false),
    ...tools.flatMap((each) => flatten(each.fields, false, "tool_input.")),
    ...("tool_response" in fields ? tools : []).flatMap((each) =>
      fieldsOfValue(each.response(each.input), "tool_response.", "Part of the tool's result."),
    ),
    ...flatten(envelope, true),
    ...Object.entries(envelope).flatMap(([name, { example, description }]) =>
      fieldsOfValue(example, `${name}.`, description).map((each) => ({ ...each, envelope: true })),
    ),
  ];
  return all.filter(({ path }, index) => all.findIndex((other) => other.path === path) === index);
}

function withAbsolutePaths(values: JsonObject, fields: Fields, cwd: string, choice?: PlatformChoice): JsonObject {
  const result = { ...values };
  for (const [name, { isPath }] of Object.entries(fields)) {
    const value = result[name];
    if (isPath && typeof value === "string" && value !== "") result[name] = expandPath(cwd, value, choice);
  }
  return result;
}

/** A tool's input as hooks get it: paths made absolute and defaults filled in. */
export function completeToolInput(tool: string, input: JsonObject, cwd: string, choice?: PlatformChoice): JsonObject {
  const completed = withAbsolutePaths(input, toolSpec(tool)?.fields ?? {}, cwd, choice);
  return tool === "Edit" ? { ...completed, replace_all: input.replace_all ?? false } : completed;
}

function completeToolCall(payload: JsonObject, cwd: string, choice: PlatformChoice): JsonObject {
  const tool = textOf(payload.tool_name);
  const given = payload.tool_input ?? {};
  if (!isJsonObject(given)) return payload;
  const input = completeToolInput(tool, given, cwd, choice);
  const call: JsonObject = { ...payload, tool_input: input };
  if (traitsOf(payload.hook_event_name).followsCall) call.tool_response ??= toolSpec(tool)?.response(input) ?? {};
  const server = mcpParts(tool)?.server;
  if (server) call.mcp_server ??= { name: server, source: "dynamic" };
  return call;
}

/** The payload as a hook gets it on stdin. What is given wins; what Claude Code always sends is added. */
export function completePayload(payload: JsonObject, context: PayloadContext): JsonObject {
  const { projectDir, cwd, permissionMode } = context;
  const event = payload.hook_event_name;
  if (!isEventName(event)) return payload;
  const { fields, alsoSends = {} } = EVENTS[event];
  const folder = expandPath(projectDir, textOf(payload.cwd) || cwd, context);
  const transcript = transcriptPath(projectDir, textOf(payload.session_id) || SESSION_ID, context);
  const envelope = examplesOf(envelopeFields(event));
  if ("permission_mode" in envelope) envelope.permission_mode = permissionMode;

  // What is missing is filled in, but the call itself is never made up.
  const { tool_name, tool_input, ...defaults } = examplesOf(fields);
  const missing = Object.fromEntries(Object.entries(defaults).filter(([name]) => !(name in payload)));
  const merged = { ...envelope, transcript_path: transcript, hook_event_name: event, ...payload, ...missing };
  const completed = withAbsolutePaths({ ...merged, cwd: folder }, fields, folder, context);

  const more = own(alsoSends, matchedValue(event, completed) ?? "") ?? {};
  for (const [name, value] of Object.entries(more)) completed[name] ??= value;
  if ("agent_transcript_path" in fields) {
    completed.agent_transcript_path ??= transcript.replace(
      /\.jsonl$/,
      `/subagents/agent-${textOf(completed.agent_id)}.jsonl`,
    );
  }
  return isToolEvent(event) ? completeToolCall(completed, folder, context) : completed;
}
