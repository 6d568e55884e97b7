import { own } from "@/lib/claude/protocol/json";
import type { Workspace } from "../format";
import { checkOf } from "./check";
import { type Condition, groupByOr, type Rule } from "./rule";

/** Every composer so far has written this into a script, beside a condition that it could not write. */
const NEVER_HOLDS = /unfinished, so it never holds\. (.*)/i;

const isBlank = (condition: Condition): boolean =>
  (condition.value || condition.about || "").trim() === "" && checkOf(condition).kind === "broken";

/**
 * Whether a condition is still empty, and the rule goes on working without it. A rule's only conditions are not left
 * out, or it would catch everything; nor are those of a rule that approves, or it would approve more.
 */
export function isLeftOut({ conditions, action }: Rule, condition: Condition): boolean {
  const mayApprove = action.kind === "allow" || action.kind === "rewrite";
  return isBlank(condition) && !mayApprove && !conditions.every(isBlank);
}

/** The rule that a script and its tests are written from. */
export function inForce(rule: Rule): Rule {
  if (!rule.conditions.some((condition) => isLeftOut(rule, condition))) return rule;
  const groups = groupByOr(rule.conditions).map((group) => group.filter((condition) => !isLeftOut(rule, condition)));
  const conditions = groups
    .filter((group) => group.length > 0)
    .flatMap((group, number) => group.map((condition, at) => ({ ...condition, or: number > 0 && at === 0 })));
  return { ...rule, conditions };
}

export interface Unfinished {
  /** The script holds a condition that is never true. Otherwise it only lacks one. */
  isDead: boolean;
  offset: number;
  /** Backticks mark code. */
  consequence: string;
}

/** What is unfinished in a script's rule. The script has the last word, since it may be older than the composer. */
export function unfinishedIn({ files, rules }: Workspace, path: string): Unfinished | undefined {
  const note = NEVER_HOLDS.exec(own(files, path)?.text ?? "");
  const rule = own(rules, path);
  if (note) {
    const hasOtherWay =
      rule && groupByOr(rule.conditions).some((all) => all.every((each) => checkOf(each).kind !== "broken"));
    const effect = hasOtherWay ? "That part of the rule never applies" : "The hook never acts";
    const consequence = `${effect}, and the rule has no tests until the condition is finished or removed. ${note[1]}`;
    return { isDead: true, offset: note.index, consequence };
  }
  if (!rule?.conditions.some((condition) => isLeftOut(rule, condition))) return undefined;
  return { isDead: false, offset: 0, consequence: "The script and its tests leave it out. Fill it in, or remove it." };
}
