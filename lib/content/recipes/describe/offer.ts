import type { EventName } from "@/lib/claude/protocol/events";
import { findIntent, type Intent } from "@/lib/workspace/compose/intents";
import type { Action, Condition } from "@/lib/workspace/compose/rule";
import { recipeNamed } from "../catalog";
import type { Recipe, Values } from "../recipe";

interface Common {
  /** Words of the description that this offer does not act on. */
  unused: string[];
}

export interface RecipeOffer extends Common {
  recipe: Recipe;
  /** Only what the description filled in. */
  values: Values;
}

export interface RuleOffer extends Common {
  intent: Intent;
}

export type Offer = RecipeOffer | RuleOffer;

const OTHER_MOMENTS: Partial<Record<EventName, string>> = { SessionEnd: "A session ends" };

export function recipeOffer(name: string, values: Values, unused: string[] = []): RecipeOffer {
  return { recipe: recipeNamed(name), values, unused };
}

export function ruleOffer(
  [event, matcher]: [EventName, string?],
  conditions: Condition[],
  action: Action,
  unused: string[] = [],
): RuleOffer {
  const label =
    findIntent(event, matcher)?.label ??
    OTHER_MOMENTS[event] ??
    `Claude is about to use ${matcher?.replaceAll("|", ", ")}`;
  return { intent: { label, event, matcher, conditions, action }, unused };
}

/** Any of these values. */
export function oneOf(field: string, test: Condition["test"], values: string[], not = false): Condition {
  const isList = values.length > 1 && (test === "is" || test === "contains");
  return { field, test, value: values.join(", "), ...(isList && { list: true }), ...(not && { not }) };
}

/** Each group is one way for the rule to hold. */
export function eitherOf(groups: Condition[][]): Condition[] {
  return groups.flatMap((group, index) =>
    group.map((each, at) => (index > 0 && at === 0 ? { ...each, or: true } : each)),
  );
}
