import * as z from "zod/mini";
import { envelopeFields } from "./envelope";
import { EVENT_NAMES, EVENTS, isToolEvent, type EventName } from "./events";
import type { Field, Fields } from "./field";
import { toolSpec } from "./tools";

export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

function fieldSchema({ type, values }: Field): z.ZodMiniType {
  // The known values are offered, and others pass: agents, tools and models have names of their own.
  if (values) return z.union([z.enum(values), z.string()]);
  const schemas = {
    string: z.string,
    number: z.number,
    boolean: z.boolean,
    object: () => z.looseObject({}),
    array: () => z.array(z.unknown()),
    any: z.unknown,
  };
  return schemas[type]();
}

function shapeOf(fields: Fields, isRequired: (field: Field) => boolean): Record<string, z.ZodMiniType> {
  const entries = Object.entries(fields).map(([name, field]) => {
    const schema = isRequired(field) ? fieldSchema(field) : z.optional(fieldSchema(field));
    return [name, described(schema, field.description)] as const;
  });
  return Object.fromEntries(entries);
}

export function toolInputSchema(tool: string): z.ZodMiniType {
  const fields = toolSpec(tool)?.fields ?? {};
  return z.looseObject(shapeOf(fields, ({ example, mayBeLeftOut }) => example !== undefined && !mayBeLeftOut));
}

/** A payload as it is typed: whatever is left out is filled in by `completePayload`. */
export function payloadSchema(event: EventName, tool?: string): z.ZodMiniType {
  const shape = shapeOf({ ...envelopeFields(event), ...EVENTS[event].fields }, () => false);
  if (tool !== undefined && isToolEvent(event)) {
    shape.tool_input = described(toolInputSchema(tool), "The arguments that Claude gave the tool.");
  }
  return z.looseObject({ hook_event_name: described(z.enum(EVENT_NAMES), "The event."), ...shape });
}
