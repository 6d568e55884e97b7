import { baseName } from "@/lib/machine/paths";
import type { Action, ActionKind, Condition, Rule } from "./rule";

const MOST_WORDS = 5;
const LONGEST_WORD = 20;

const VERBS: Record<ActionKind, string> = {
  block: "block",
  ask: "ask",
  allow: "allow",
  rewrite: "rewrite",
  context: "add-context",
  warn: "warn",
  log: "log",
  notify: "notify",
  run: "run",
  require: "require",
};

/** Without escapes such as `\b`, a URL's scheme and short flags, which say little. */
function wordsOf(text: string): string[] {
  const telling = text.toLowerCase().replace(/\\[a-z]|\(\?i\)|https?:\/\/|(?<!\S)-\w+/g, " ");
  return (telling.match(/[a-z\d]+/g) ?? []).map((word) => word.slice(0, LONGEST_WORD));
}

function conditionWords({ asks, about = "", test, value, words = "", not }: Condition): string[] {
  const asked =
    asks === "on-branch" ? `on ${about}` : asks === "variable" || asks === "success" ? about : value || asks;
  const found = wordsOf(asks ? (asked ?? "") : test === "runs" ? `${baseName(value)} ${words}` : value);
  return not && found.length > 0 ? ["unless", ...found] : found;
}

function actionWords(action: Action): string[] {
  if (action.kind === "run" || action.kind === "require") return wordsOf(action.command.replace(/\s["']?[-$].*/s, ""));
  if (action.kind === "log") return wordsOf(action.field.split(".").at(-1) ?? "");
  return action.kind === "rewrite" ? wordsOf(action.find) : [];
}

/** What a rule does, as a file's name: `block-git-push-force`, `require-npm-test`, `notify-on-stop`. */
export function scriptNameOf({ event, conditions, action }: Rule): string {
  const words = [...new Set([...actionWords(action), ...conditions.flatMap(conditionWords)])];
  const subject = words.length > 0 ? words.slice(0, MOST_WORDS) : wordsOf(`on${event.replace(/[A-Z]/g, " $&")}`);
  return [VERBS[action.kind], ...subject].join("-");
}

/** Whether a script has its rule's name, numbered or not. Any other is the user's choice. */
export function isNamedFor(rule: Rule, name: string): boolean {
  const unnumbered = (text: string): string => text.replace(/-\d+$/, "");
  return unnumbered(name) === unnumbered(scriptNameOf(rule));
}
