import { filesOnPath, isExecutable } from "../../lookup";
import { DISCARD } from "../../streams";
import { BuiltinError, Exit } from "../control";
import { textOf } from "../parameters";
import { misses } from "../release";
import { invokeCommand } from "../run/simple";
import type { Shell, ShellFunction } from "../shell";
import { after } from "../soon";
import { findBuiltin, SPECIAL_BUILTINS } from ".";
import { type Builtin, forEachOperand, parseFlags } from "./builtin";

const KEYWORDS = "! case do done elif else esac fi for if in then until while { }".split(" ");
const BASH_KEYWORDS = "[[ ]] coproc function select time".split(" ");

type Meaning =
  { kind: "keyword" | "builtin" } | { kind: "function"; definition: ShellFunction } | { kind: "file"; path: string };

/** What a name could run, in the order that the shell tries them. */
function meaningsOf(shell: Shell, name: string): Meaning[] {
  const definition = shell.functions.get(name);
  const paths = name.includes("/") ? [name] : filesOnPath(shell.fs, name, shell.cwd, textOf(shell, "PATH"));
  const meanings: Meaning[] = [];
  if (KEYWORDS.includes(name) || (shell.bash && BASH_KEYWORDS.includes(name))) meanings.push({ kind: "keyword" });
  if (definition) meanings.push({ kind: "function", definition });
  if (findBuiltin(shell, name)) meanings.push({ kind: "builtin" });
  // Given a path, dash asks only whether something is there.
  const runnable = (path: string): unknown =>
    shell.bash || path !== name ? isExecutable(shell.fs, shell.path(path)) : shell.fs.stat(shell.path(path));
  for (const path of paths) if (runnable(path)) meanings.push({ kind: "file", path });
  if (meanings.length === 0) shell.system.missing([name]);
  return meanings;
}

export function printFunction(shell: Shell, name: string, { body }: ShellFunction): void {
  if (shell.stdout !== DISCARD) shell.unsupported("how bash lays out a function's text");
  shell.print(`${name} () \n${body.text}\n`);
}

function describe(shell: Shell, name: string, meaning: Meaning): void {
  const special = shell.posix && SPECIAL_BUILTINS.has(name) ? "special " : "";
  if (meaning.kind === "file") shell.print(`${name} is ${meaning.path}\n`);
  else if (meaning.kind !== "function" || !shell.bash) shell.print(`${name} is a ${special}shell ${meaning.kind}\n`);
  else {
    shell.print(`${name} is a function\n`);
    printFunction(shell, name, meaning.definition);
  }
}

export const type: Builtin = async (shell, args, call) => {
  const { flags, operands } = shell.bash ? parseFlags(shell, args, "afptP") : { flags: new Map(), operands: args };
  const terse = flags.has("t") || flags.has("p") || flags.has("P");
  const status = await forEachOperand(shell, call, operands, (name) => {
    const meanings = meaningsOf(shell, name).filter(({ kind }) => kind === "file" || !flags.has("P"));
    if (meanings.length === 0 && !shell.bash) shell.print(`${name}: not found\n`);
    else if (meanings.length === 0 && !terse) throw new BuiltinError(`${name}: not found`);
    for (const meaning of flags.has("a") ? meanings : meanings.slice(0, 1)) {
      if (!terse) describe(shell, name, meaning);
      else if (flags.has("t")) shell.print(`${meaning.kind}\n`);
      else if (meaning.kind === "file") shell.print(`${meaning.path}\n`);
    }
    return meanings.length > 0;
  });
  return status && !shell.bash ? 127 : status;
};

export const command: Builtin = (shell, args, call) => {
  const { flags, operands } = parseFlags(shell, args, "pvV");
  if (flags.has("V")) return type(shell, operands, call);
  if (operands.length === 0) return 0;
  if (!flags.has("v")) {
    return after(invokeCommand(shell, operands, call.arrays), (status) => {
      const isFatal = status !== 0 && shell.tested && shell.options.has("errexit") && misses(shell, "testedCommand");
      if (isFatal) throw new Exit(status);
      return status;
    });
  }
  let status = shell.bash ? 1 : 127;
  for (const name of shell.bash ? operands : operands.slice(0, 1)) {
    const [meaning] = meaningsOf(shell, name);
    if (!meaning) continue;
    shell.print(`${meaning.kind === "file" ? meaning.path : name}\n`);
    status = 0;
  }
  return status;
};

export const builtin: Builtin = (shell, args, call) => {
  const [name] = args;
  if (name === undefined) return 0;
  if (!findBuiltin(shell, name)) throw new BuiltinError(`${name}: not a shell builtin`);
  return invokeCommand(shell, args, call.arrays);
};

export const hash: Builtin = (shell, args, call) => {
  const { flags, operands } = parseFlags(shell, args, "rdltp:");
  if (args.length === 0 || flags.size > Number(flags.has("r"))) shell.unsupported("the table of remembered commands");
  return forEachOperand(shell, call, operands, (name) => {
    if (meaningsOf(shell, name).length === 0) throw new BuiltinError(`${name}: not found`, 1);
  });
};

/** A bash script ignores its aliases unless it asks for them. */
export const alias: Builtin = (shell, args) => {
  const defining = args.length > 0 && args.every((arg) => arg.includes("="));
  if (!defining || shell.posix || shell.options.has("expand_aliases")) shell.unsupported("aliases");
  return 0;
};
