import { isJsonObject, type JsonObject, own } from "@/lib/claude/protocol/json";
import { type Check, checkOf, comparesPath } from "../check";
import { runs } from "../helpers/lib/commands.mjs";
import { matchesPattern } from "../pattern/match";
import { type Condition, groupByOr, impliedCondition, type Rule, withEach } from "../rule";

export interface CheckedCondition extends Condition {
  check: Check;
  /** The test's result for each text so far. A search meets the same few texts many times. */
  results: Map<string, boolean | undefined>;
}

/** The answer to each question, by `questionKey`. A no is empty. */
export type World = ReadonlyMap<string, string>;
export const YES = "yes";
const UNASKED: World = new Map();

export const questionKey = ({ asks, about = "" }: Condition): string => `${asks} ${about.trim()}`;

export function valueAt(payload: JsonObject, field: string): unknown {
  return field.split(".").reduce<unknown>((value, key) => (isJsonObject(value) ? own(value, key) : undefined), payload);
}

/** A field as the scripts read it: missing is empty, and whatever is not a string is JSON. */
export function textAt(payload: JsonObject, field: string): string {
  const value = valueAt(payload, field) ?? "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function checkedGroups({ conditions, action }: Rule): CheckedCondition[][] {
  const implied = impliedCondition(action);
  const groups = implied ? withEach(groupByOr(conditions), implied) : groupByOr(conditions);
  return groups.map((group) =>
    group.map((condition) => ({ ...condition, check: checkOf(condition), results: new Map() })),
  );
}

function passes(check: Exclude<Check, { kind: "broken" }>, text: string, tool: string): boolean | undefined {
  if (check.kind === "runs") return check.commands.some((words) => runs(text, words.join(" "), tool));
  if (check.kind === "yes") return text === YES;
  if (check.kind === "matches") return matchesPattern(check.pattern, text);
  return check.kind === "is" ? text === check.text : text.includes(check.text);
}

function fieldText(condition: Condition, payload: JsonObject): string {
  const text = textAt(payload, condition.field);
  return comparesPath(condition) ? text.replaceAll("\\", "/") : text;
}

/** Undefined when a pattern is too slow to tell. */
export function holds(condition: CheckedCondition, payload: JsonObject, world = UNASKED): boolean | undefined {
  const { check, asks, results, not = false } = condition;
  if (check.kind === "broken") return false;
  const text = asks ? (world.get(questionKey(condition)) ?? "") : fieldText(condition, payload);
  const tool = textAt(payload, "tool_name");
  const key = check.kind === "runs" ? `${tool} ${text}` : text;
  if (!results.has(key)) results.set(key, passes(check, text, tool));
  const passed = results.get(key);
  return passed === undefined ? undefined : passed !== not;
}

/** Whether a rule's conditions hold for a complete payload. This picks examples; verdicts come from running the script. */
export function applies(groups: CheckedCondition[][], payload: JsonObject, world?: World): boolean | undefined {
  const results = groups.map((group) => group.map((condition) => holds(condition, payload, world)));
  if (results.flat().includes(undefined)) return undefined;
  return groups.length === 0 || results.some((group) => group.every(Boolean));
}
