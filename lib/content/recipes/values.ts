import { InputError } from "@/lib/claude/input-error";
import type { Parameter, Recipe, Values } from "./recipe";

const MOST_CHARACTERS = 4000;

export function items(value: string): string[] {
  return value
    .split("\n")
    .map((item) => item.trim())
    .filter(Boolean);
}

export function firstItem(value: string): string {
  return items(value)[0] ?? "";
}

/** A value for every parameter: the given one, tidied, or else the default. */
export function completeValues({ parameters }: Recipe, given: Values = {}): Values {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, parameter]) => {
      const value = (given[name] ?? parameter.default).replaceAll("\r\n", "\n");
      return [name, parameter.shape === "list" ? items(value).join("\n") : value.trim()];
    }),
  );
}

function problemWith({ shape, optional, choices, format }: Parameter, value: string): string | undefined {
  if (value === "") return optional ? undefined : "Fill this in.";
  if (value.length > MOST_CHARACTERS) return `Keep this under ${MOST_CHARACTERS.toLocaleString("en")} characters.`;
  if (/[^\P{Cc}\n\t]/u.test(value)) return "Take out the control characters.";
  if (shape === "line" && value.includes("\n")) return "Keep this to one line.";
  if (shape === "number" && !/^[1-9]?\d$/.test(value)) return "Enter a whole number from 0 to 99.";
  if (shape === "switch" && value !== "true" && value !== "false") return "Choose true or false.";
  if (choices && !choices.includes(value)) return `Choose one of ${choices.join(", ")}.`;
  const unfit = format && items(value).find((item) => !format.pattern.test(item));
  return unfit && `“${unfit}”: ${format.message}`;
}

/** A message for each of these complete values that cannot be used. */
export function problemsWith({ parameters }: Recipe, values: Values): Record<string, string> {
  return Object.fromEntries(
    Object.entries(parameters).flatMap(([name, parameter]) => {
      const problem = problemWith(parameter, values[name] ?? "");
      return problem ? [[name, problem]] : [];
    }),
  );
}

/** The complete values. Throws an InputError if one cannot be used. */
export function usableValues(recipe: Recipe, given: Values): Values {
  const values = completeValues(recipe, given);
  const [[name, problem] = []] = Object.entries(problemsWith(recipe, values));
  if (name) throw new InputError(`${recipe.parameters[name]?.label}: ${problem}`);
  return values;
}
