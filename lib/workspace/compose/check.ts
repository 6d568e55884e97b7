import { parseGlob } from "./pattern/glob";
import { parseRegex } from "./pattern/regex";
import { anyNumberOf, type Branches, literal, noneOf, optional, PatternError } from "./pattern/tree";
import { type Condition, MAX_VALUE_LENGTH } from "./rule";
import { splitWords, wantedWords } from "./runs";

/** A condition boiled down to what a script can test. A broken one never holds, even under "not". */
export type Check =
  | { kind: "is" | "contains"; text: string }
  | { kind: "runs"; words: string[] }
  | { kind: "matches"; pattern: Branches }
  | { kind: "broken"; problem: string };

export function isPathField(field: string): boolean {
  return /(path|cwd|directory)$/i.test(field);
}

function fieldProblem(field: string): string | undefined {
  if (field.length > MAX_VALUE_LENGTH) return "No field has so long a name.";
  const keys = field.split(".");
  if (keys.includes("")) return "Name a field, with dots between its parts: `tool_input.command`.";
  if (keys.some((key) => /^\d+$/.test(key))) return "A list is tested whole, as JSON text. Leave out the number.";
  return undefined;
}

/** These words and any arguments, with nothing that could start a second command or write a file. */
function onlyPattern(command: string): Branches {
  const moreWords = optional([...literal(" "), anyNumberOf(noneOf(";&|<>$`()\n"))]);
  return [[{ kind: "start" }, ...literal(splitWords(command).join(" ")), moreWords, { kind: "end" }]];
}

function patternOf({ test, value, field }: Condition): Branches {
  if (test === "only") return onlyPattern(value);
  return test === "glob" ? parseGlob(value, isPathField(field)) : parseRegex(value);
}

export function checkOf(condition: Condition): Check {
  const { field, test, value, words = "" } = condition;
  const broken = (problem: string): Check => ({ kind: "broken", problem });
  const problem = fieldProblem(field);
  if (problem) return broken(problem);
  if (`${value}${words}`.includes("\0")) return broken("A script cannot hold a NUL character.");
  if (value.length + words.length > MAX_VALUE_LENGTH) return broken(`Use ${MAX_VALUE_LENGTH} characters at most.`);
  if (test === "is") return { kind: test, text: value };
  if ((test === "runs" || test === "only") && value.trim() === "") return broken("Name the program.");
  if (value === "") return broken("Say what to look for.");
  if (test === "contains") return { kind: test, text: value };
  if (test === "runs") {
    if (/["'\\;&()]/.test(value + words))
      return broken("Give one program and plain words, without quotes, `;` or `&`.");
    return { kind: test, words: wantedWords(value, words) };
  }
  try {
    return { kind: "matches", pattern: patternOf(condition) };
  } catch (error) {
    if (error instanceof PatternError) return broken(error.message);
    throw error;
  }
}
