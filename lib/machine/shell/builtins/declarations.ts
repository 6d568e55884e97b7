import { shellQuote } from "@/lib/shell/quote";
import { entriesOf, removeElement } from "../arrays";
import { BuiltinError, ShellError } from "../control";
import { quote } from "@/lib/shell/escapes";
import { follow, parseReference, readonlyError, splitReference, valueOf } from "../parameters";
import { applyAssignment, type ExpandedItem, expandItems } from "../run/assignments";
import type { Shell } from "../shell";
import { parseItems } from "@/lib/shell/syntax/assignments";
import { Scanner, ShellSyntaxError, TooDeep } from "@/lib/shell/syntax/scanner";
import type { Scope, Variable } from "../variables";
import { type Builtin, type Call, forEachOperand, invalidOption, parseFlags } from "./builtin";
import { printFunction } from "./lookup";
import { misses, missesWord } from "../release";

const ATTRIBUTES = "aAinrxlu";

type Shown = Pick<Variable, "value" | "flags">;

/** The letters to switch on and off. */
interface Changes {
  on: string;
  off: string;
}

export function flagsOf(variable: Shown | undefined): string {
  const flags = (variable?.flags ?? "") + (Array.isArray(variable?.value) ? "a" : "");
  return [...ATTRIBUTES].filter((letter) => flags.includes(letter)).join("");
}

export function shownValue({ value }: Shown, style: "double" | "ifNeeded"): string {
  if (typeof value === "string") return quote(value, style);
  const shownKey = (key: string): string => (quote(key, "ifNeeded") === key ? key : quote(key, "double"));
  const items = entriesOf(value).map(([key, element]) => `[${shownKey(key)}]=${quote(element, "double")}`);
  return `(${items.join(" ")}${value instanceof Map && items.length > 0 ? " " : ""})`;
}

function printDeclaration(shell: Shell, name: string, { name: command }: Call): void {
  const computed = valueOf(shell, name);
  const variable = shell.variables.get(name) ?? (computed === undefined ? undefined : { value: computed, flags: "" });
  if (!variable) throw new BuiltinError(`${name}: not found`);
  const keyword = shell.posix && /^(export|readonly)$/.test(command) ? command : `declare -${flagsOf(variable) || "-"}`;
  const value = shell.bash ? shownValue(variable, "double") : shellQuote(String(variable.value));
  const listed = Array.isArray(variable.value) && misses(shell, "plainArrayListing") ? shellQuote(value) : value;
  shell.print(`${keyword} ${name}${variable.value === undefined ? "" : `=${listed}`}\n`);
}

function readChanges(shell: Shell, args: string[], command: string): Changes & { operands: string[] } {
  const exporting = command === "export" || command === "readonly";
  const allowed = !shell.bash ? "p" : exporting ? "aAfnp" : "aAfFgiIlnprtux";
  const changes = { on: "", off: "", operands: [...args] };
  while (/^[-+]./.test(changes.operands[0] ?? "") && (shell.bash || exporting)) {
    const cluster = changes.operands.shift() ?? "";
    if (cluster === "--") break;
    const isNewer = (letter: string): boolean => !(exporting && letter === "n") && missesWord(shell, "declare", letter);
    const unknown = [...cluster.slice(1)].find((letter) => !allowed.includes(letter) || isNewer(letter));
    if (unknown) throw invalidOption(shell, cluster.charAt(0) + unknown);
    changes[cluster.startsWith("-") ? "on" : "off"] += cluster.slice(1);
  }
  if (command === "export" && changes.on.includes("n"))
    return { ...changes, on: changes.on.replace("n", ""), off: "x" };
  return { ...changes, on: changes.on + (command === "export" ? "x" : command === "readonly" ? "r" : "") };
}

function changeFlags(variable: Variable, on: string, off: string): void {
  if (!on && !off) return;
  const opposite = (on.includes("l") ? "u" : "") + (on.includes("u") ? "l" : "");
  variable.flags = [...ATTRIBUTES]
    .filter((letter) => (variable.flags + on).includes(letter) && !(off + opposite).includes(letter))
    .join("");
}

function createIn(shell: Shell, name: string, scope: Scope | undefined): Variable {
  const outer = shell.variables.get(name);
  if (!scope || scope.variables.has(name)) return shell.variables.edit(name, scope);
  if (outer?.flags.includes("r")) throw readonlyError(shell, name);
  const inherited = { flags: outer?.flags.includes("x") ? "x" : "", value: shell.bash ? undefined : outer?.value };
  return Object.assign(shell.variables.edit(name, scope), inherited);
}

/** `declare -a list="(a b)"` reads its value as an array after all. */
async function itemsInText(shell: Shell, text: string): Promise<ExpandedItem[]> {
  try {
    return await expandItems(shell, parseItems(new Scanner(text.slice(1), "bash", shell.line)));
  } catch (error) {
    throw error instanceof ShellSyntaxError || error instanceof TooDeep ? new ShellError(error.message) : error;
  }
}

async function declareVariable(
  shell: Shell,
  operand: string,
  { on, off }: Changes,
  scope: Scope | undefined,
  call: Call,
): Promise<void> {
  if (operand === "-" && call.name === "local" && !misses(shell, "localOptions")) return shell.unsupported("local -");
  const [, target = operand, plus, text] = /^([^=[]*?(?:\[.*?\])?)(\+?)=(.*)$/s.exec(operand) ?? [];
  const reference = splitReference(target);
  if (!reference)
    throw new BuiltinError(shell.bash ? `\`${operand}': not a valid identifier` : `${target}: bad variable name`);
  const ownName = (on + off).includes("n") || (scope && !scope.variables.has(reference.name));
  const name = ownName ? reference.name : follow(shell, reference.name).name;
  const isFresh = !shell.variables.get(name);
  const variable = createIn(shell, name, scope);
  if (variable.flags.includes("r") && (text !== undefined || off.includes("r"))) throw readonlyError(shell, name);
  if (on.includes("A") && Array.isArray(variable.value))
    throw new BuiltinError(`${name}: cannot convert indexed to associative array`);
  if (on.includes("a") && variable.flags.includes("A"))
    throw new BuiltinError(`${name}: cannot convert associative to indexed array`);

  changeFlags(variable, on.replace("r", ""), off);
  const startsEmpty = isFresh && text === undefined && (scope !== undefined || on.includes("a"));
  if (startsEmpty && shell.release.lacks.has("unsetLocals")) variable.value = on.includes("a") ? [] : "";
  if (typeof variable.value === "string" && /a/i.test(on))
    variable.value = on.includes("A") ? new Map([["0", variable.value]]) : [variable.value];
  if (text !== undefined && on.includes("n")) variable.value = text;
  else if (text !== undefined) {
    const quotedArray = /^\(.*\)$/s.test(text) && /a/i.test(flagsOf(variable));
    const items = call.arrays.get(operand) ?? (quotedArray ? await itemsInText(shell, text) : undefined);
    // An inner variable of the same name must not catch a value meant for this one.
    const { variables } = shell.variables.innermost;
    const hidden = shell.variables.get(name) === variable ? null : variables.get(name);
    if (hidden !== null) variables.set(name, variable);
    applyAssignment(shell, { name, subscript: reference.subscript, append: plus === "+", text, items });
    if (hidden) variables.set(name, hidden);
    else if (hidden !== null) variables.delete(name);
  }
  changeFlags(variable, on, off);
}

function declareFunction(shell: Shell, name: string, { on, off }: Changes, listing: boolean): boolean {
  const definition = shell.functions.get(name);
  if (!definition && on.includes("x")) throw new BuiltinError(`${name}: not a function`);
  if (!definition) return false;
  if ((on + off).includes("x")) shell.functions.set(name, { ...definition, exported: on.includes("x") });
  else if (on.includes("F")) shell.print(`${listing ? `declare -f${definition.exported ? "x" : ""} ` : ""}${name}\n`);
  else if (!on.includes("r")) printFunction(shell, name, definition);
  return true;
}

/** Bash assigns `name=(…)` while it expands the arguments, so the array is there even if an option is then refused. */
function readChangesOrAssign(shell: Shell, args: string[], call: Call): ReturnType<typeof readChanges> {
  try {
    return readChanges(shell, args, call.name);
  } catch (error) {
    for (const [target, items] of call.arrays) {
      const name = target.replace(/\W.*/s, "");
      createIn(shell, name, shell.variables.local);
      applyAssignment(shell, { name, append: false, text: "", items });
    }
    throw error;
  }
}

/** `declare`, `typeset`, `local`, `export` and `readonly`. */
export const declare: Builtin = (shell, args, call) => {
  const { variables } = shell;
  const { operands, ...changes } = readChangesOrAssign(shell, args, call);
  const listing = operands.length === 0;
  if (call.name === "local" && !variables.local) {
    throw new BuiltinError(shell.bash ? "can only be used in a function" : "not in a function");
  }
  if (/f/i.test(changes.on)) {
    const names = listing ? [...shell.functions.keys()].sort() : operands;
    return forEachOperand(shell, call, names, (name) => declareFunction(shell, name, changes, listing));
  }
  const exporting = call.name === "export" || call.name === "readonly";
  if (listing || (changes.on.includes("p") && !exporting)) {
    const candidates =
      call.name === "local" ? [...(variables.local?.variables.keys() ?? [])].sort() : variables.names();
    const wanted = (name: string): boolean =>
      [...changes.on.replace("p", "")].every((letter) => flagsOf(variables.get(name)).includes(letter));
    return forEachOperand(shell, call, listing ? candidates.filter(wanted) : operands, (name) =>
      printDeclaration(shell, name, call),
    );
  }
  const scope = exporting ? undefined : changes.on.includes("g") ? variables.global : variables.local;
  return forEachOperand(shell, call, operands, (operand) => declareVariable(shell, operand, changes, scope, call));
};

function unsetVariable(shell: Shell, operand: string, ownName: boolean): void {
  const whole = operand.replace(/\[[@*]\]$/, "");
  const reference = parseReference(shell, whole);
  const { name, key = reference.key } = ownName ? reference : follow(shell, reference.name);
  const found = shell.variables.get(name);
  if (typeof key === "number" && key < 0) throw new BuiltinError(`[${key}]: bad array subscript`);
  if (found?.flags.includes("r"))
    throw new BuiltinError(`${name}: ${shell.bash ? "cannot unset: readonly variable" : "is read only"}`);
  if (typeof found?.value !== "object" || (key === undefined && whole === operand))
    return key ? undefined : shell.variables.remove(name);
  const variable = shell.variables.edit(name);
  if (key !== undefined && typeof variable.value === "object") removeElement(variable.value, key);
  else if (Array.isArray(variable.value)) variable.value = [];
}

export const unset: Builtin = (shell, args, call) => {
  const { flags, operands } = parseFlags(shell, args, "fvn", "unset");
  return forEachOperand(shell, call, operands, (operand) => {
    const byDefault = shell.bash && flags.size === 0 && !shell.variables.get(splitReference(operand)?.name ?? "");
    if (flags.has("f") || byDefault) shell.functions.delete(operand);
    else unsetVariable(shell, operand, flags.has("n"));
  });
};
