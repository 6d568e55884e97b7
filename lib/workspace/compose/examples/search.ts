import { EVENTS, type EventName, isToolEvent } from "@/lib/claude/protocol/events";
import { isJsonObject, type JsonObject, own, textOf } from "@/lib/claude/protocol/json";
import { completePayload, type PayloadContext, payloadFields, TOOLS } from "@/lib/claude/protocol/payloads";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { guardsLoop, type Rule } from "../rule";
import { candidatesFor, textsFor } from "./candidates";
import { applies, type CheckedCondition, checkedGroups, holds, valueAt } from "./evaluate";
import { acceptedOccasions, matcherAccepts } from "./occasions";
import { stage, type Staged, worldsFor } from "./worlds";

const MAX_PAYLOADS = 200;
/** These say which event it is, or where the hook runs, and are never made up. */
const FIXED_FIELDS = ["hook_event_name", "tool_name", "cwd"];

interface Examples {
  caught?: JsonObject;
  passed?: JsonObject;
  /** The world that each needs around it. */
  caughtIn?: Staged;
  passedIn?: Staged;
}

function withValue(payload: JsonObject, [key = "", ...rest]: string[], value: unknown): JsonObject {
  if (value === undefined) return payload;
  const inner = own(payload, key);
  return { ...payload, [key]: rest.length > 0 ? withValue(isJsonObject(inner) ? inner : {}, rest, value) : value };
}

/** A tool that the table does not know, such as an MCP tool, can have any input and result. */
function isOpenField(field: string, payload: JsonObject): boolean {
  return "tool_name" in payload && !own(TOOLS, textOf(payload.tool_name)) && /^tool_(input|response)\./.test(field);
}

/** One payload for each way that the conditions can come out, as far as examples can be found. */
function variations(
  event: EventName,
  occasion: JsonObject,
  conditions: CheckedCondition[],
  context: PayloadContext,
): JsonObject[] {
  const fields = payloadFields(event, isToolEvent(event) ? textOf(occasion.tool_name) : undefined);
  let payloads = [occasion];
  for (const field of new Set(conditions.map((condition) => condition.field))) {
    const known = fields.find(({ path }) => path === field);
    const keys = field.split(".");
    // A deeper payload would be saved in a test, and keep the workspace from opening again.
    const canMakeUp = isOpenField(field, occasion) && keys.length <= INPUT_LIMITS.nesting;
    if (FIXED_FIELDS.includes(field) || !(known || canMakeUp)) continue;
    const onField = conditions.filter((condition) => condition.field === field);
    const byOutcome = new Map<string, unknown>();
    const isMatched = field === EVENTS[event].matcher?.field;
    for (const value of [
      ...(isMatched ? [undefined] : []),
      ...candidatesFor(field, onField, valueAt(occasion, field), known),
    ]) {
      const complete = completePayload(withValue(occasion, keys, value), context);
      const outcome = onField.map((condition) => holds(condition, complete)).join();
      if (!byOutcome.has(outcome)) byOutcome.set(outcome, value);
    }
    payloads = payloads.flatMap((payload) =>
      Array.from(byOutcome.values(), (value) => withValue(payload, keys, value)),
    );
    payloads = payloads.slice(0, MAX_PAYLOADS);
  }
  return payloads;
}

/** A payload that the rule acts on and one that it leaves alone, both accepted by the matcher. Either may be missing. */
export function findExamples(
  event: EventName,
  rule: Rule,
  matcher: string | undefined,
  context: PayloadContext,
): Examples {
  const groups = checkedGroups(rule);
  const conditions = groups.flat();
  const onFields = conditions.filter(({ asks }) => !asks);
  const named = onFields.filter(({ field }) => field === EVENTS[event].matcher?.field).flatMap(textsFor);
  const worlds = worldsFor(conditions);
  const examples: Examples = {};
  for (const occasion of acceptedOccasions(event, matcher, named)) {
    for (const payload of variations(event, occasion, onFields, context)) {
      // A change to managed settings cannot be blocked.
      if (!matcherAccepts(event, matcher, payload) || payload.source === "policy_settings") continue;
      const complete = completePayload(payload, context);
      for (const world of worlds) {
        const result = applies(groups, complete, world);
        const isCaught = result && !(guardsLoop(rule) && payload.stop_hook_active);
        const side = isCaught ? "caught" : result === false ? "passed" : undefined;
        const staged = side && !examples[side] && stage(conditions, world, complete, context);
        if (side && staged) Object.assign(examples, { [side]: payload, [`${side}In`]: staged });
        if (examples.caught && examples.passed) return examples;
      }
    }
  }
  return examples;
}
