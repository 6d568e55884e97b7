import { EVENTS, isEventName } from "@/lib/claude/protocol/events";
import { textOf } from "@/lib/claude/protocol/json";
import { type Check, checkOf } from "../check";
import { type Dialect, renderPattern } from "../pattern/render";
import {
  type ActionKind,
  type Condition,
  groupByOr,
  guardsLoop,
  hasMessage,
  impliedCondition,
  type Rule,
  withEach,
} from "../rule";

/** Something a user may want to change, kept at the top of the script. */
export interface Constant {
  name: string;
  value: string;
  /** One line. */
  note?: string;
}

export interface PlannedCheck {
  kind: Check["kind"];
  keys: string[];
  /** The name of the constant that the field is compared with. */
  constant: string;
  not?: boolean;
  or?: boolean;
}

/** What the script for a rule contains, in any language. */
export interface Plan {
  summary: string;
  constants: Constant[];
  /** Alternatives, each a list of checks that must all hold. */
  groups: PlannedCheck[][];
  uses: (kind: Check["kind"]) => boolean;
  guardsLoop: boolean;
  /** The command refers to `$FILE`. */
  passesFile: boolean;
}

export const FAILURE_MESSAGE = "Blocked, because the hook that checks this failed.";
export const OUTPUT_LINES = 40;
export const LOOP_COMMENT = "Claude is already carrying on because of a hook: let it stop this time.";
export const RUNS_COMMENT = "Each command in a shell text as a list of words, without quotes, VAR=x or sudo.";

const SUMMARIES: Record<ActionKind, string> = {
  block: "blocks, and says why.",
  ask: "asks the user first.",
  allow: "approves without a permission prompt.",
  rewrite: "rewrites the tool's input.",
  context: "adds context for Claude.",
  warn: "shows the user a warning.",
  log: "appends one line of JSON to a log.",
  notify: "has the terminal ring and show a notification.",
  run: "runs a command in Claude's working folder.",
  require: "objects unless a command passes.",
};

const CONSTANT_NAMES = { runs: "RUNS", only: "ONLY", is: "VALUE", contains: "TEXT", glob: "PATTERN", regex: "PATTERN" };

function summaryOf({ event, action }: Rule): string {
  if (!isEventName(event)) return `Hook that ${SUMMARIES[action.kind]}`;
  const isTooLate = action.kind === "block" && EVENTS[event].blocks === null;
  return `${event} hook that ${isTooLate ? "tells Claude what is wrong." : SUMMARIES[action.kind]}`;
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");
}

function conditionConstant(condition: Condition, check: Check, dialect: Dialect): Omit<Constant, "name"> {
  if (check.kind === "broken") return { value: "", note: oneLine(`Unfinished, so it never holds. ${check.problem}`) };
  if (check.kind === "runs") return { value: check.words.join(" ") };
  if (check.kind !== "matches") return { value: check.text };
  const value = renderPattern(check.pattern, dialect);
  if (condition.test === "only") return { value, note: "This one command, with nothing chained to it or redirected." };
  return { value, note: value === condition.value ? undefined : oneLine(`The ${condition.test} ${condition.value}`) };
}

function actionConstants({ event, action }: Rule): Constant[] {
  switch (action.kind) {
    case "rewrite": {
      const find = action.how === "replace" ? [{ name: "OLD", value: action.find }] : [];
      return [...find, { name: "NEW", value: action.text }];
    }
    case "log":
      return [{ name: "LOG_FILE", value: action.file.replace(/^~\//, "") }];
    case "run":
      return [{ name: "COMMAND", value: action.command }];
    case "require":
      return [
        { name: "COMMAND", value: action.command },
        { name: "MESSAGE", value: action.message },
      ];
    case "notify":
      // A control character would end the escape sequence early.
      return [{ name: "MESSAGE", value: oneLine(action.message) }];
    default:
      return hasMessage(event, action) ? [{ name: "MESSAGE", value: action.message }] : [];
  }
}

/** The variable that names the folder a log's path starts from; none for an absolute path. */
export function logFolderVariable(file: string): string | undefined {
  if (file.startsWith("/")) return undefined;
  return file.startsWith("~/") ? "HOME" : "CLAUDE_PROJECT_DIR";
}

function plannedCheck(condition: Condition, constant: string): PlannedCheck {
  const { field, not, or } = condition;
  return { kind: checkOf(condition).kind, keys: field.split("."), constant, not, or };
}

export function planScript(rule: Rule, dialect: Dialect): Plan {
  const { conditions, action } = rule;
  const constants: Constant[] = [];
  const counts = new Map<string, number>();
  const checks = conditions.map((condition): PlannedCheck => {
    const check = checkOf(condition);
    const base = CONSTANT_NAMES[condition.test];
    const count = (counts.get(base) ?? 0) + 1;
    counts.set(base, count);
    const name = count === 1 ? base : `${base}_${count}`;
    constants.push({ name, ...conditionConstant(condition, check, dialect) });
    return plannedCheck(condition, name);
  });
  const implied = impliedCondition(action);
  const groups = implied ? withEach(groupByOr(checks), plannedCheck(implied, "OLD")) : groupByOr(checks);
  return {
    summary: summaryOf(rule),
    // No shell variable or argument can hold a NUL.
    constants: [...constants, ...actionConstants(rule)].map((each) => ({
      ...each,
      value: each.value.replaceAll("\0", "").toWellFormed(),
    })),
    groups,
    uses: (kind) => groups.flat().some((check) => check.kind === kind),
    guardsLoop: guardsLoop(rule),
    passesFile: "command" in action && /\$\{?FILE\b/.test(textOf(action.command)),
  };
}
