import { shellQuote } from "@/lib/shell/quote";
import { BuiltinError } from "../control";
import { optionForLetter, SET_OPTIONS, setOption, SHOPT_OPTIONS } from "../options";
import type { Shell } from "../shell";
import { type Builtin, forEachOperand, invalidOption, parseFlags, USAGE } from "./builtin";
import { shownValue } from "./declarations";
import { missesWord } from "../release";

function printOption(shell: Shell, name: string, form: "table" | "set" | "shopt"): void {
  const on = shell.options.has(name);
  if (form === "table") shell.print(`${name.padEnd(15)}${shell.bash ? "\t" : " "}${on ? "on" : "off"}\n`);
  else shell.print(form === "set" ? `set ${on ? "-" : "+"}o ${name}\n` : `shopt -${on ? "s" : "u"} ${name}\n`);
}

function setLongOption(shell: Shell, name: string | undefined, on: boolean): void {
  const names = SET_OPTIONS[shell.dialect];
  if (name === undefined) for (const other of names) printOption(shell, other, on ? "table" : "set");
  else if (names.includes(name)) setOption(shell, name, on);
  else throw new BuiltinError(shell.bash ? `${name}: invalid option name` : `Illegal option -o ${name}`, USAGE);
}

/** Takes the leading options off `args`, for `set` and for the shell's own command line. Returns those among `extra`. */
export function applyOptions(shell: Shell, args: string[], extra = ""): string {
  const known = (letter: string): boolean =>
    `o${extra}`.includes(letter) || optionForLetter(shell, letter) !== undefined;
  let seen = "";
  while (/^[-+]./s.test(args[0] ?? "") && args[0] !== "--") {
    const [sign = "", ...letters] = args.shift() ?? "";
    const unknown = letters.find((letter) => !known(letter));
    if (unknown) throw invalidOption(shell, sign + unknown);
    for (const letter of letters) {
      if (letter === "o") setLongOption(shell, args.shift(), sign === "-");
      else if (letter === "O") setOption(shell, args.shift() ?? "", sign === "-");
      else if (extra.includes(letter)) seen += letter;
      else setOption(shell, optionForLetter(shell, letter) ?? "", sign === "-");
    }
  }
  return seen;
}

export const set: Builtin = (shell, args) => {
  for (const name of args.length === 0 ? shell.variables.names() : []) {
    const variable = shell.variables.get(name);
    if (variable?.value === undefined) continue;
    shell.print(
      `${name}=${shell.bash ? variable.value && shownValue(variable, "ifNeeded") : shellQuote(String(variable.value))}\n`,
    );
  }
  const rest = [...args];
  applyOptions(shell, rest);
  if (rest.length > 0) shell.positional = rest[0] === "--" || rest[0] === "-" ? rest.slice(1) : rest;
  return 0;
};

export const shopt: Builtin = (shell, args, call) => {
  const { flags, operands } = parseFlags(shell, args, "supqo");
  const names = flags.has("o") ? SET_OPTIONS.bash : SHOPT_OPTIONS;
  const changing = flags.has("s") || flags.has("u");
  const form = !flags.has("p") ? "table" : flags.has("o") ? "set" : "shopt";
  if (operands.length === 0) {
    for (const name of names)
      if (!changing || shell.options.has(name) === flags.has("s")) printOption(shell, name, form);
  }
  return forEachOperand(shell, call, operands, (name) => {
    if (!names.includes(name) || missesWord(shell, "shopt", name))
      throw new BuiltinError(`${name}: invalid shell option name`);
    if (changing) return setOption(shell, name, flags.has("s"));
    if (!flags.has("q")) printOption(shell, name, form);
    return shell.options.has(name);
  });
};
