import { isValidName } from "@/lib/machine/git/names";
import { splitList, valuesOf } from "./list";
import { parseGlob } from "./pattern/glob";
import { parseRegex } from "./pattern/regex";
import { anyNumberOf, type Branches, literal, noneOf, optional, PatternError } from "./pattern/tree";
import { QUESTION_SPECS } from "./questions";
import { type Condition, MAX_VALUE_LENGTH } from "./rule";
import { splitWords, wantedCommands } from "./runs";

/** A condition boiled down to what a script can test. A broken one never holds, even under "not". */
export type Check =
  | { kind: "is" | "contains"; text: string }
  | { kind: "runs"; commands: string[][] }
  | { kind: "yes" }
  | { kind: "matches"; pattern: Branches }
  | { kind: "broken"; problem: string };

export function isPathField(field: string): boolean {
  return /(path|cwd|directory)$/i.test(field);
}

/** On Windows a path arrives with backslashes. They count as slashes, unless the value spells them out. */
export function comparesPath({ field, test, value }: Condition): boolean {
  return isPathField(field) && test !== "runs" && !value.includes(test === "is" || test === "contains" ? "\\" : "\\\\");
}

function fieldProblem(field: string): string | undefined {
  if (field.length > MAX_VALUE_LENGTH) return "No field has so long a name.";
  const keys = field.split(".");
  if (keys.includes("")) return "Name a field, with dots between its parts: `tool_input.command`.";
  if (keys.some((key) => /^\d+$/.test(key))) return "A list is tested whole, as JSON text. Leave out the number.";
  return undefined;
}

function aboutProblem({ asks, about = "" }: Condition): string | undefined {
  if (asks === "variable") return /^\s*[A-Za-z_]\w*\s*$/.test(about) ? undefined : "Name the variable, without `$`.";
  if (asks === "output" || asks === "success") return about.trim() === "" ? "Give the command to ask." : undefined;
  const isBranch = (name: string): boolean => isValidName(name.trim());
  const names = splitList(about);
  return asks === "on-branch" && !(names.length > 0 && names.every(isBranch)) ? "Name the branch." : undefined;
}

/** These words and any arguments, with nothing that could start a second command or write a file. */
function onlyPattern(command: string): Branches {
  const moreWords = optional([...literal(" "), anyNumberOf(noneOf(";&|<>$`()\n"))]);
  return [[{ kind: "start" }, ...literal(splitWords(command).join(" ")), moreWords, { kind: "end" }]];
}

function patternOf({ test, field }: Condition, value: string): Branches {
  if (test === "is") return [[{ kind: "start" }, ...literal(value), { kind: "end" }]];
  if (test === "contains") return [literal(value)];
  if (test === "only") return onlyPattern(value);
  return test === "glob" ? parseGlob(value, isPathField(field)) : parseRegex(value);
}

export function checkOf(condition: Condition): Check {
  const { field, asks, about = "", test, words = "" } = condition;
  const values = valuesOf(condition);
  const [value = ""] = values;
  const broken = (problem: string): Check => ({ kind: "broken", problem });
  const problem = asks ? aboutProblem(condition) : fieldProblem(field);
  if (problem) return broken(problem);
  if (`${condition.value}${words}${about}`.includes("\0")) return broken("A script cannot hold a NUL character.");
  if (Math.max(condition.value.length + words.length, about.length) > MAX_VALUE_LENGTH)
    return broken(`Use ${MAX_VALUE_LENGTH} characters at most.`);
  if (asks && QUESTION_SPECS[asks].answers) return { kind: "yes" };
  if (asks && test === "runs") return broken("Only a command of Claude's runs a program. Choose another test.");
  if (test === "is" && values.length === 1) return { kind: test, text: value };
  if ((test === "runs" || test === "only") && value.trim() === "") return broken("Name the program.");
  if (value === "") return broken("Say what to look for.");
  if (test === "contains" && values.length === 1) return { kind: test, text: value };
  if (test === "runs") {
    if (/["'\\;&()]/.test(condition.value + words))
      return broken("Give one program and plain words, without quotes, `;` or `&`.");
    return { kind: test, commands: wantedCommands(values, words) };
  }
  try {
    return { kind: "matches", pattern: values.flatMap((each) => patternOf(condition, each)) };
  } catch (error) {
    if (error instanceof PatternError) return broken(error.message);
    throw error;
  }
}
