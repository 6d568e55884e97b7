import { LIMITS, megabytes } from "../limits";
import { Halt } from "../process";
import { evaluate } from "./arithmetic";
import { elementOf, type Key, type Value } from "./arrays";
import { BuiltinError, ShellError } from "./control";
import { optionLetters, SET_OPTIONS } from "./options";
import type { Shell } from "./shell";
import type { Variable } from "./variables";
import { misses, missesWord } from "./release";

const MOST_REFERENCES = 8;
const RANDOM_RANGE = 32_768;

type Computed = (shell: Shell) => Value;

/** Innermost first, ending with the script itself when it is a file. */
function callStack(shell: Shell, frames: string[], main: string): string[] {
  return [...frames.reverse(), ...(shell.family.origin === "" ? [main] : [])];
}

const COMMON: [string, Computed][] = [
  ["?", (shell) => String(shell.status)],
  ["#", (shell) => String(shell.positional.length)],
  ["$", (shell) => String(shell.family.pid)],
  ["!", (shell) => shell.lastJobPid?.toString()],
  ["-", optionLetters],
  ["0", (shell) => shell.name],
];

const COMPUTED = {
  dash: new Map(COMMON),
  bash: new Map<string, Computed>([
    ...COMMON,
    ["_", (shell) => shell.lastArgument],
    ["LINENO", (shell) => String(shell.reportedLine)],
    ["RANDOM", () => String(Math.floor(Math.random() * RANDOM_RANGE))],
    ["SRANDOM", () => String(Math.floor(Math.random() * 2 ** 32))],
    ["SECONDS", ({ system, family }) => String(Math.floor((system.now() - family.startedAt) / 1000))],
    ["EPOCHSECONDS", ({ system }) => String(Math.floor(system.now() / 1000))],
    ["EPOCHREALTIME", ({ system }) => (system.now() / 1000).toFixed(6)],
    ["BASHPID", (shell) => String(shell.pid)],
    ["BASH_SUBSHELL", (shell) => String(shell.subshellDepth)],
    ["BASH_COMMAND", (shell) => shell.commandText],
    ["PIPESTATUS", (shell) => shell.pipeStatus.map(String)],
    ["SHELLOPTS", (shell) => SET_OPTIONS.bash.filter((name) => shell.options.has(name)).join(":")],
    [
      "BASH_LINENO",
      (shell) =>
        callStack(
          shell,
          shell.frames.map(({ line }) => String(line)),
          "0",
        ),
    ],
    [
      "BASH_SOURCE",
      ({ source, frames }) =>
        [source, ...frames.map(({ caller }) => caller).reverse()].flatMap(({ name }) => name ?? []),
    ],
    [
      "FUNCNAME",
      (shell) =>
        shell.variables.local &&
        callStack(
          shell,
          shell.frames.map(({ name }) => name),
          "main",
        ),
    ],
  ]),
};

/** A variable, or one element of it. */
export interface Reference {
  name: string;
  key?: Key;
}

/** Splits `name[subscript]`; undefined when the text is neither that nor a name. */
export function splitReference(text: string): { name: string; subscript?: string } | undefined {
  const [, name, subscript] = /^([A-Za-z_]\w*)(?:\[(.+)\])?$/s.exec(text) ?? [];
  return name === undefined ? undefined : { name, subscript };
}

/** The key that an expanded subscript stands for. */
export function keyOf(shell: Shell, name: string, subscript: string): Key {
  const value = valueOf(shell, name);
  if (value instanceof Map || shell.variables.get(follow(shell, name).name)?.flags.includes("A")) return subscript;
  const index = Number(evaluate(shell, subscript));
  const fromEnd = index < 0 && Array.isArray(value) && index + value.length >= 0 && !misses(shell, "negativeIndex");
  return fromEnd ? index + value.length : index;
}

/** For a name that arrives as text, as in `unset 'a[$i]'`. */
export function parseReference(shell: Shell, text: string): Reference {
  const parts = splitReference(text);
  if (!parts || (!shell.bash && parts.subscript)) {
    throw new BuiltinError(shell.bash ? `\`${text}': not a valid identifier` : `${text}: bad variable name`);
  }
  const { name, subscript } = parts;
  if (subscript === undefined) return { name };
  if (/\$\(|`|\$\{\w+[^\w}]/.test(subscript))
    shell.unsupported("commands and operators in a subscript that arrives as text");
  const expanded = subscript
    .replace(/^(["'])(.*)\1$/s, "$2")
    .replace(/\$(\w+)|\$\{(\w+)\}/g, (_, bare?: string, braced?: string) => textOf(shell, bare ?? braced ?? "") ?? "");
  return { name, key: keyOf(shell, name, expanded) };
}

/** Through `declare -n` references. */
export function follow(shell: Shell, name: string): Reference {
  for (let hops = 0; hops < MOST_REFERENCES; hops++) {
    const variable = shell.variables.get(name);
    if (!variable?.flags.includes("n") || typeof variable.value !== "string") break;
    if (variable.value.includes("[")) return parseReference(shell, variable.value);
    name = variable.value;
  }
  return { name };
}

export function valueOf(shell: Shell, name: string): Value {
  const computed = COMPUTED[shell.dialect].get(name);
  if (computed && !missesWord(shell, "variables", name)) return computed(shell);
  if (/^\d/.test(name)) return shell.positional[Number(name) - 1];
  const variable = shell.variables.get(name);
  if (!variable?.flags.includes("n")) return variable?.value;
  const target = follow(shell, name);
  const value = shell.variables.get(target.name)?.value;
  return target.key === undefined ? value : elementOf(value, target.key);
}

export function textOf(shell: Shell, name: string, key?: Key): string | undefined {
  return elementOf(valueOf(shell, name), key);
}

export function unbound(shell: Shell, name: string): ShellError {
  if (!shell.bash) return new ShellError(`${name}: parameter not set`, "shell");
  return new ShellError(`${/^(\d|!$)/.test(name) ? "$" : ""}${name}: unbound variable`, "shell");
}

export function readonlyError(shell: Shell, name: string): ShellError {
  return new ShellError(`${name}: ${shell.bash ? "readonly variable" : "is read only"}`, "line");
}

export function writable(shell: Shell, name: string): Variable {
  const variable = shell.variables.edit(name);
  if (variable.flags.includes("r")) throw readonlyError(shell, name);
  if (shell.options.has("allexport") && !variable.flags.includes("x")) variable.flags += "x";
  return variable;
}

export function checkLength(length: number): void {
  if (length <= LIMITS.pipeBytes) return;
  throw new Halt(
    "limit",
    `The hook was stopped: a shell value grew past the playground's limit of ${megabytes(LIMITS.pipeBytes)}.`,
  );
}

function converted(shell: Shell, flags: string, text: string, before: string): string {
  if (flags.includes("i")) return String(evaluate(shell, before) + evaluate(shell, text));
  checkLength(before.length + text.length);
  return before + (flags.includes("l") ? text.toLowerCase() : flags.includes("u") ? text.toUpperCase() : text);
}

export function assign(shell: Shell, target: string | Reference, text: string, append = false): void {
  const written = typeof target === "string" ? { name: target } : target;
  const { name, key = written.key } = follow(shell, written.name);
  if (typeof key === "number" && key < 0) throw new ShellError(`${name}[${key}]: bad array subscript`, "line");
  if (typeof key === "number" && key > LIMITS.arrayIndex) {
    throw new Halt(
      "limit",
      `The hook was stopped: an array index passed the playground's limit of ${LIMITS.arrayIndex}.`,
    );
  }
  if (key === "") throw new ShellError(`${name}[]: bad array subscript`, "line");
  if (name === "OPTIND") shell.optionOffset = 0;
  if (name === "SECONDS") shell.family.startedAt = shell.system.now() - (Number(text) || 0) * 1000;
  if (shell.bash && /^(RANDOM|GLOBIGNORE|BASH_XTRACEFD|FUNCNEST)$/.test(name) && text)
    shell.unsupported(`setting ${name}`);

  const variable = writable(shell, name);
  const value = converted(shell, variable.flags, text, append ? (elementOf(variable.value, key) ?? "") : "");
  if (variable.flags.includes("A")) variable.value ??= new Map();
  else if (typeof variable.value !== "object" && (key !== undefined || variable.flags.includes("a"))) {
    variable.value = variable.value === undefined ? [] : [variable.value];
  }
  if (variable.value instanceof Map) variable.value.set(String(key ?? 0), value);
  else if (Array.isArray(variable.value)) variable.value[Number(key ?? 0)] = value;
  else variable.value = value;
}

export function assignArray(shell: Shell, name: string, values: string[]): void {
  writable(shell, follow(shell, name).name).value = values;
}
