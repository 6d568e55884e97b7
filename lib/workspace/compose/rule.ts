import * as z from "zod/mini";
import { traitsOf } from "@/lib/claude/protocol/events";

export const LANGUAGES = ["bash", "python", "uv", "node"] as const;
export const COMPARISONS = ["runs", "only", "is", "contains", "glob", "regex"] as const;
export const QUESTIONS = ["branch", "on-branch", "tracked", "changed", "variable", "output", "success"] as const;
export const REWRITES = ["replace", "prepend", "append", "set"] as const;

/** Examples are worked out in the page, on every key, so a rule stays small. */
export const MAX_CONDITIONS = 12;
export const MAX_VALUE_LENGTH = 500;

const conditionSchema = z.looseObject({
  /** A dotted path into the payload. Empty when the condition asks the world. */
  field: z.string(),
  asks: z.optional(z.enum(QUESTIONS)),
  /** The branch, variable or command that is asked about. */
  about: z.optional(z.string()),
  test: z.enum(COMPARISONS),
  /** The text or pattern. For `runs` it is the program. */
  value: z.string(),
  /** For `is` and `contains`: commas part the value, as they always do in a glob or a command. */
  list: z.optional(z.boolean()),
  /** For `runs`: flags and words that the program must be given. */
  words: z.optional(z.string()),
  not: z.optional(z.boolean()),
  /** Joined to the condition before it by "or" and not by "and", which binds tighter. */
  or: z.optional(z.boolean()),
});

const actionSchema = z.discriminatedUnion("kind", [
  z.looseObject({ kind: z.enum(["block", "ask", "allow", "context", "warn", "notify"]), message: z.string() }),
  z.looseObject({
    kind: z.literal("rewrite"),
    /** A key of the tool's input. */
    key: z.string(),
    how: z.enum(REWRITES),
    find: z.string(),
    text: z.string(),
  }),
  z.looseObject({ kind: z.literal("log"), file: z.string(), field: z.string() }),
  z.looseObject({ kind: z.literal("run"), command: z.string() }),
  z.looseObject({ kind: z.literal("require"), command: z.string(), message: z.string() }),
]);

/** Everything that a composed script is written from. The matcher lives in the settings file alone. */
export const ruleSchema = z.looseObject({
  event: z.string(),
  conditions: z.array(conditionSchema).check(z.maxLength(MAX_CONDITIONS)),
  action: actionSchema,
  language: z.enum(LANGUAGES),
  failClosed: z.optional(z.boolean()),
});

export type Rule = z.infer<typeof ruleSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Action = z.infer<typeof actionSchema>;
export type ActionKind = Action["kind"];
export type Comparison = Condition["test"];
export type Question = (typeof QUESTIONS)[number];
export type Language = Rule["language"];

/** Splits a list at each "or". A rule applies when every member of some group holds. */
export function groupByOr<Item extends { or?: boolean }>(items: Item[]): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const current = groups.at(-1);
    if (current && !item.or) current.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Adds one more requirement to every group. */
export function withEach<Item>(groups: Item[][], item: Item): Item[][] {
  return groups.length > 0 ? groups.map((group) => [...group, item]) : [[item]];
}

/** A replacement has nothing to say unless the text to replace is there. */
export function impliedCondition(action: Action): Condition | undefined {
  if (action.kind !== "rewrite" || action.how !== "replace") return undefined;
  return { field: `tool_input.${action.key}`, test: "contains", value: action.find };
}

/** The answer makes Claude carry on, so the script has to heed `stop_hook_active`. */
export function guardsLoop({ event, action }: Rule): boolean {
  return traitsOf(event).sendsBack === true && ["block", "require", "context"].includes(action.kind);
}

/** An approval at the permission dialog has no reason to give. */
export function hasMessage(event: string, action: Action): boolean {
  return "message" in action && !(action.kind === "allow" && traitsOf(event).answersDialog);
}
