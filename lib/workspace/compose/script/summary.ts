import { EVENTS, isEventName } from "@/lib/claude/protocol/events";
import { FIELD_LABELS } from "../field-labels";
import { questionWords } from "../questions";
import type { ActionKind, Comparison, Condition, Rule } from "../rule";

const LONGEST_VALUE = 60;
const LINE_WIDTH = 96;

const DOINGS: Record<Exclude<ActionKind, "run" | "require">, string> = {
  block: "Blocks",
  ask: "Asks the user first",
  allow: "Approves without a permission prompt",
  rewrite: "Rewrites the tool's input",
  context: "Adds context for Claude",
  warn: "Shows the user a warning",
  log: "Appends a line of JSON to a log",
  notify: "Rings the terminal and shows a notification",
};

/** Each comparison as it holds, and under "not". */
const VERBS: Record<Comparison, [string, string]> = {
  runs: ["runs", "does not run"],
  only: ["is nothing but", "is anything other than"],
  is: ["is", "is not"],
  contains: ["contains", "does not contain"],
  glob: ["matches", "does not match"],
  regex: ["matches", "does not match"],
};

export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, " ").toWellFormed();
}

function shortened(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
}

function clause(condition: Condition, index: number): string {
  const { field, asks, test, value, words, not, or } = condition;
  const joint = index === 0 ? "when" : or ? "or" : "and";
  const label = Object.hasOwn(FIELD_LABELS, field) ? FIELD_LABELS[field] : shortened(field);
  const { subject = label, answer } = asks ? questionWords(asks, condition, shortened) : {};
  if (answer) return `${joint} ${subject} ${answer}`;
  const object = shortened(test === "runs" ? `${value} ${words ?? ""}`.trim() : value) || "empty";
  return `${joint} ${subject} ${VERBS[test][not ? 1 : 0]} ${object}`;
}

function doing({ event, action }: Rule): string {
  if (action.kind === "block" && isEventName(event) && EVENTS[event].blocks === null)
    return "Tells Claude what is wrong";
  if (action.kind === "run") return `Runs ${shortened(action.command)}`;
  return action.kind === "require" ? `Objects unless ${shortened(action.command)} passes` : DOINGS[action.kind];
}

/** The rule as a sentence, in lines that fit a script's first comment. */
export function summaryOf(rule: Rule): string[] {
  const moment = isEventName(rule.event) ? `, on ${rule.event}` : "";
  const parts = [doing(rule), ...rule.conditions.map(clause)].map(oneLine);
  const sentence = `${parts.join(" ")}${moment}.`;
  // Python takes `coding:` in an opening comment for the file's encoding.
  const safe = (text: string): string => text.replace(/coding(?=[:=])/g, "coding ");
  return (sentence.length <= LINE_WIDTH ? [sentence] : `${parts.join("\n")}${moment}.`.split("\n")).map(safe);
}
