import { jsonType } from "./json";

export type FieldType = "string" | "number" | "boolean" | "object" | "array" | "any";

/** One field of a payload or of a tool's input. */
export interface Field {
  type: FieldType;
  description: string;
  /** Absent when Claude Code does not always send the field. */
  example?: unknown;
  /** The values that it is known to take. */
  values?: readonly string[];
  /** Has an example, yet a valid call can do without it. */
  mayBeLeftOut?: boolean;
  /** Arrives as an absolute path. */
  isPath?: boolean;
}

export type Fields = Record<string, Field>;

export function field(example: unknown, description: string): Field {
  return { type: example === null ? "any" : (jsonType(example) as FieldType), description, example };
}

/** The first value is the example. */
export function oneOf(values: readonly string[], description: string): Field {
  return { ...field(values[0], description), values };
}

/** The example is relative to the working folder. */
export function pathField(example: string, description: string): Field {
  return { ...field(example, description), isPath: true };
}

export function optional(type: FieldType, description: string): Field {
  return { type, description };
}

export function examplesOf(fields: Fields): Record<string, unknown> {
  const always = Object.entries(fields).filter(([, { example }]) => example !== undefined);
  return Object.fromEntries(always.map(([name, { example }]) => [name, structuredClone(example)]));
}
