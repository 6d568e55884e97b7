import { textOf } from "@/lib/claude/protocol/json";
import { type Check, checkOf, comparesPath } from "../check";
import { type Dialect, renderPattern } from "../pattern/render";
import { splitList, valuesOf } from "../list";
import { QUESTION_SPECS } from "../questions";
import { type Condition, groupByOr, guardsLoop, hasMessage, impliedCondition, type Rule, withEach } from "../rule";
import { oneLine, summaryOf } from "./summary";

/** Something a user may want to change, kept at the top of the script. */
export interface Constant {
  name: string;
  value: string;
  /** One line. */
  note?: string;
}

/** The helper's function that answers in place of a field, and its arguments. */
export interface Asked {
  call: string;
  given: string[];
}

export interface PlannedCheck {
  kind: Check["kind"];
  keys: string[];
  /** What the field is compared with. */
  value: string;
  /** For `runs`: any of these will do. */
  commands?: string[];
  asks?: Asked;
  /** Backslashes in the field are read as slashes. */
  isPath?: boolean;
  /** Holds the value, where that would not read well in place. */
  constant?: string;
  not?: boolean;
  or?: boolean;
}

/** What the script for a rule contains, in any language. */
export interface Plan {
  /** The lines of the first comment. */
  summary: string[];
  constants: Constant[];
  /** Alternatives, each a list of checks that must all hold. */
  groups: PlannedCheck[][];
  /** Whether a field of the payload is tested in this way. */
  uses: (kind: Check["kind"]) => boolean;
  /** The functions that it calls in the helper `world`. */
  asks: string[];
  guardsLoop: boolean;
  /** The command refers to `$FILE`. */
  passesFile: boolean;
}

export const FAILURE_MESSAGE = "Blocked, because the hook that checks this failed.";
export const OUTPUT_LINES = 40;
export const LOOP_COMMENT = "Claude is already carrying on because of a hook: let it stop this time.";

function patternNote(condition: Condition, pattern: string): string | undefined {
  const { test, value } = condition;
  if (test !== "only" && valuesOf(condition).length > 1) return oneLine(`Any of ${value}`);
  if (test === "only") return "This one command, with nothing chained to it or redirected.";
  return pattern === value ? undefined : oneLine(`The ${test} ${value}`);
}

/** Named for its field, as in `FILE_PATH_PATTERN`. */
function patternName(field: string, taken: Constant[]): string {
  const key = field.split(".").at(-1) ?? "";
  const base = /^[a-z]\w{0,30}$/i.test(key) ? `${key.toUpperCase()}_PATTERN` : "PATTERN";
  let name = base;
  for (let count = 2; taken.some((constant) => constant.name === name); count++) name = `${base}_${count}`;
  return name;
}

/** No shell variable or argument can hold a NUL. */
const storable = (text: string): string => text.replaceAll("\0", "").toWellFormed();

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

function plannedQuestion({ asks, about = "" }: Condition): Asked | undefined {
  if (!asks) return undefined;
  const spec = QUESTION_SPECS[asks];
  const given = asks === "on-branch" ? splitList(about) : spec.about ? [about] : [];
  return { call: spec.call, given: given.map((text) => storable(text.trim())) };
}

/** Adds to `constants` the one that the check needs, if any. */
function plannedCheck(condition: Condition, dialect: Dialect, constants: Constant[]): PlannedCheck {
  const { field, not, or } = condition;
  const check = checkOf(condition);
  const planned: PlannedCheck = {
    kind: check.kind,
    keys: field.split("."),
    value: "",
    isPath: comparesPath(condition),
    not,
    or,
  };
  if (check.kind === "broken") return planned;
  if (check.kind === "runs") return { ...planned, commands: check.commands.map((words) => storable(words.join(" "))) };
  planned.asks = plannedQuestion(condition);
  if (check.kind === "yes") return planned;
  if (check.kind !== "matches") return { ...planned, value: storable(check.text) };
  const value = renderPattern(check.pattern, dialect);
  const constant = patternName(condition.asks ?? field, constants);
  constants.push({ name: constant, value, note: patternNote(condition, value) });
  return { ...planned, value, constant };
}

function unfinishedNotes({ conditions }: Rule): string[] {
  const problems = conditions.map(checkOf).flatMap((check) => (check.kind === "broken" ? [check.problem] : []));
  return problems.map((problem) => oneLine(`A condition is unfinished, so it never holds. ${problem}`));
}

export function planScript(rule: Rule, dialect: Dialect): Plan {
  const { conditions, action } = rule;
  const constants: Constant[] = [];
  const checks = groupByOr(conditions.map((condition) => plannedCheck(condition, dialect, constants)));
  const implied = impliedCondition(action);
  const groups = implied
    ? withEach(checks, { ...plannedCheck(implied, dialect, constants), constant: "OLD", isPath: false })
    : checks;
  return {
    summary: [...summaryOf(rule), ...unfinishedNotes(rule)],
    constants: [...constants, ...actionConstants(rule)].map((each) => ({ ...each, value: storable(each.value) })),
    groups,
    uses: (kind) => groups.flat().some((check) => check.kind === kind && !check.asks),
    asks: [...new Set(groups.flat().flatMap((check) => check.asks?.call ?? []))].sort(),
    guardsLoop: guardsLoop(rule),
    passesFile: "command" in action && /\$\{?FILE\b/.test(textOf(action.command)),
  };
}
