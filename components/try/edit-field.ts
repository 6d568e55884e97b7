import { toolInput, withToolInput } from "@/lib/check/tests/scenarios";
import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { completeToolInput, toolSpec } from "@/lib/claude/protocol/payloads";
import { sameJson } from "@/lib/claude/settings/json";

export const INPUT = "tool_input.";

export const readField = (payload: JsonObject, path: string): unknown =>
  path.startsWith(INPUT) ? toolInput(payload)[path.slice(INPUT.length)] : payload[path];

/** `given`, with the parts that differ between `before` and `after` taken from `after`. */
function following(given: unknown, before: unknown, after: unknown): unknown {
  if (!isJsonObject(given) || !isJsonObject(before) || !isJsonObject(after)) return given;
  const entries = Object.entries(given).map(([name, value]) => {
    if (sameJson(before[name], after[name])) return [name, value];
    return [name, isJsonObject(after[name]) ? following(value, before[name], after[name]) : after[name]];
  });
  return Object.fromEntries(entries);
}

/** Sets one field, or leaves it out. A result that repeats the tool's input goes on repeating it. */
export function withField(payload: JsonObject, path: string, value: unknown, cwd: string): JsonObject {
  const next = path.startsWith(INPUT)
    ? withToolInput(payload, { [path.slice(INPUT.length)]: value })
    : { ...payload, [path]: value };
  if (path.startsWith(INPUT) && payload.tool_response !== undefined) {
    const tool = textOf(payload.tool_name);
    const responseTo = (call: JsonObject): unknown =>
      toolSpec(tool)?.response(completeToolInput(tool, toolInput(call), cwd));
    next.tool_response = following(payload.tool_response, responseTo(payload), responseTo(next));
  }
  // Through JSON, so that a cleared field is left out.
  return value === undefined ? JSON.parse(JSON.stringify(next)) : next;
}
