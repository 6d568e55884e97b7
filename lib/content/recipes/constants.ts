// A recipe's values stand as constants at the top of its script. This reads and writes them there.
import { parseShell } from "@/lib/shell/parse";
import { shellQuote } from "@/lib/shell/quote";
import { everyCommand, plainText } from "@/lib/shell/read";
import { quoted } from "@/lib/workspace/compose/script/text";
import type { Parameter, Recipe, Values } from "./recipe";
import { items } from "./values";

const STRING = String.raw`'[^']*'|"(?:\\.|[^"\\])*"|\\.`;
const LIST = String.raw`[([](?:${STRING}|(?:#|//).*\n|[^'"\\#)\]])*[)\]]`;
const CONSTANT = new RegExp(String.raw`^((?:const )?([A-Z_]+) ?= ?)(${LIST}|(?:${STRING}|[^\s;'"\\])*)`, "gm");
const LITERAL = /(?:#|\/\/).*|"(?:\\["\\nt]|\\u[\da-f]{4}|[^"\\\p{Cc}])*"|'[^'\\]*'|\b(?:[Tt]rue|[Ff]alse|\d+)\b/gu;

function literal(script: string, { shape }: Parameter, value: string): string {
  if (shape === "switch" && script.endsWith(".py")) return value === "true" ? "True" : "False";
  if (shape === "number" || shape === "switch") return value;
  if (script.endsWith(".sh"))
    return shape === "list" ? `(${items(value).map(shellQuote).join(" ")})` : shellQuote(value);
  return shape === "list" ? `[${items(value).map(quoted).join(", ")}]` : quoted(value);
}

/** Sets the constants that `values` names, and leaves the rest of the text as it is. */
export function withValues({ parameters }: Recipe, script: string, text: string, values: Values): string {
  const left = new Map(Object.entries(values));
  return text.replace(CONSTANT, (whole, start: string, name: string) => {
    const [parameter, value] = [parameters[name], left.get(name)];
    left.delete(name);
    return parameter && value !== undefined ? start + literal(script, parameter, value) : whole;
  });
}

function shellItems(written: string): string[] {
  const [command] = everyCommand(parseShell(`A=${written}`).statements);
  const [found] = command?.type === "simple" ? command.assignments : [];
  return (found?.items ?? (found ? [found] : [])).map(({ value }) => plainText(value));
}

function codeItems(written: string): string[] {
  const literals = (written.match(LITERAL) ?? []).filter((each) => !/^[#/]/.test(each));
  return literals.map((each) => {
    if (each.startsWith('"')) return String(JSON.parse(each));
    return each.startsWith("'") ? each.slice(1, -1) : each.toLowerCase();
  });
}

/** The values that a script's constants hold. */
export function valuesInScript({ parameters }: Recipe, path: string, text: string): Values {
  const values: Values = {};
  for (const [, , name = "", written = ""] of text.matchAll(CONSTANT)) {
    if (Object.hasOwn(parameters, name))
      values[name] ??= (path.endsWith(".sh") ? shellItems : codeItems)(written).join("\n");
  }
  return values;
}
