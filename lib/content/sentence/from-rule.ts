import { EVENTS, isEventName, traitsOf } from "@/lib/claude/protocol/events";
import { own } from "@/lib/claude/protocol/json";
import { FIELD_LABELS } from "@/lib/workspace/compose/field-labels";
import { questionWords } from "@/lib/workspace/compose/questions";
import type { Comparison, Condition, Rule } from "@/lib/workspace/compose/rule";
import { code, saying } from "./words";

const VERBS: Record<Comparison, [plain: string, negated: string]> = {
  runs: ["runs", "does not run"],
  only: ["is only", "is more than"],
  is: ["is", "is not"],
  contains: ["contains", "lacks"],
  glob: ["matches", "does not match"],
  regex: ["matches", "does not match"],
};

type Quote = (text: string) => string;

const fieldName = (field: string, quote = code): string => own(FIELD_LABELS, field) ?? quote(field);
const textOf = ({ test, value, words = "" }: Condition): string =>
  test === "runs" ? `${value} ${words}`.trim() : value;
const valueOf = (condition: Condition): string => code(textOf(condition));

/** One condition in words. `quote` marks each value. */
export function clauseOf(condition: Condition, quote: Quote, repeatsSubject = false): string {
  const { field, asks, test, not } = condition;
  const { subject = fieldName(field, quote), answer } = asks ? questionWords(asks, condition, quote) : {};
  const rest = answer ?? `${VERBS[test][not ? 1 : 0]} ${quote(textOf(condition))}`;
  return repeatsSubject ? rest : `${subject} ${rest}`;
}

function clauses(conditions: Condition[]): string {
  return conditions
    .map((condition, index) => {
      const { field, asks, or } = condition;
      const join = index === 0 ? "if" : or ? "or" : "and";
      return ` ${join} ${clauseOf(condition, code, !asks && field === conditions[index - 1]?.field)}`;
    })
    .join("");
}

/** A command that the rule names can be its object: "Blocks `rm -rf`". */
function namedCommands(conditions: Condition[]): string | undefined {
  const names = ({ asks, test, not, or }: Condition, index: number): boolean =>
    !asks && (test === "runs" || test === "only") && !not && (index === 0 || or === true);
  return conditions.length > 0 && conditions.every(names) ? conditions.map(valueOf).join(" or ") : undefined;
}

function refusal(event: string): string {
  if (traitsOf(event).sendsBack) return "Sends Claude back";
  return isEventName(event) && EVENTS[event].blocks === null ? "Has Claude fix it" : "Blocks";
}

function deed({ event, action }: Pick<Rule, "event" | "action">): string {
  switch (action.kind) {
    case "block":
      return refusal(event);
    case "ask":
      return "Asks first";
    case "allow":
      return "Allows";
    case "rewrite":
      return action.how === "replace"
        ? `Rewrites ${code(action.find)} to ${code(action.text)}`
        : `Rewrites the ${code(action.key)}`;
    case "context":
      return `Tells Claude ${saying(action.message)}`;
    case "warn":
      return `Warns you ${saying(action.message)}`;
    case "notify":
      return "Notifies you";
    case "log":
      return `Logs ${action.field ? fieldName(action.field) : "the payload"} to ${code(action.file)}`;
    case "run":
      return `Runs ${code(action.command)}`;
    case "require":
      return `Requires ${code(action.command)} to pass`;
  }
}

export function ruleSentence(rule: Pick<Rule, "event" | "conditions" | "action">): string {
  const does = deed(rule);
  const commands = namedCommands(rule.conditions);
  if (commands && does === "Asks first") return `Asks before ${commands}`;
  if (does !== "Blocks" && does !== "Allows") return does + clauses(rule.conditions);
  return commands ? `${does} ${commands}` : does + (clauses(rule.conditions) || " every time");
}
