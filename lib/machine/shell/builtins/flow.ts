import { asSystemError } from "../../fs/errors";
import { filesOnPath } from "../../lookup";
import { BuiltinError, Exit, LoopJump, report, Return, ShellError } from "../control";
import { textOf } from "../parameters";
import { evaluateAs } from "../run/commands";
import { runExternal } from "../run/external";
import { deeper, inFrame, runScript } from "../run/script";
import { runExitTrap } from "../run/subshell";
import { type Builtin, numberArgument, parseFlags, parseInteger, USAGE } from "./builtin";
import { misses } from "../release";
import type { Shell } from "../shell";

const badNumberStatus = (shell: Shell): number => (misses(shell, "usageStatus") ? 255 : USAGE);

/** An older bash forgets in `source` that it is inside a condition. */
function forgetsCondition(shell: Shell): boolean {
  return shell.tested && shell.options.has("errexit") && misses(shell, "testedSource");
}

export const exit: Builtin = async (shell, args) => {
  const [code, extra] = args[0] === "--" ? args.slice(1) : args;
  if (shell.bash && code !== undefined && parseInteger(code) === undefined)
    throw new BuiltinError(`${code}: numeric argument required`, badNumberStatus(shell), "shell");
  if (shell.bash && extra !== undefined) throw new BuiltinError("too many arguments", 1, "sum");
  shell.status =
    code === undefined ? (shell.runningTraps.at(-1)?.status ?? shell.status) : numberArgument(shell, code) & 0xff;
  // Bash runs the trap right here, among the locals and redirections of whatever called `exit`.
  if (shell.bash) await runExitTrap(shell);
  throw new Exit(shell.status);
};

export const returnFrom: Builtin = (shell, [code]) => {
  if (shell.bash && shell.frames.length === 0)
    throw new BuiltinError(
      "can only `return' from a function or sourced script",
      misses(shell, "usageStatus") ? 1 : USAGE,
    );
  if (code === undefined) throw new Return(shell.status);
  if (!shell.bash || parseInteger(code) !== undefined)
    throw new Return(numberArgument(shell, code) & (shell.bash ? 0xff : -1));
  shell.complain(`return: ${code}: numeric argument required`);
  throw new Return(badNumberStatus(shell));
};

export const jump: Builtin = (shell, [count = "1"], { name }) => {
  const reachesCaller = shell.loopDepth === 0 && shell.callersLoops > 0 && misses(shell, "confinedBreak");
  const loops = reachesCaller ? shell.callersLoops : shell.loopDepth;
  if (loops === 0) {
    if (!shell.posix) shell.complain(`${name}: only meaningful in a \`for', \`while', or \`until' loop`);
    return 0;
  }
  const levels = numberArgument(shell, count);
  if (levels < 1) shell.complain(`${name}: ${count}: loop count out of range`);
  throw levels < 1
    ? new LoopJump("break", loops)
    : new LoopJump(name === "break" ? name : "continue", Math.min(levels, loops));
};

export const shift: Builtin = (shell, [text]) => {
  const count = numberArgument(shell, text ?? "1", 1);
  if (count < 0) throw new BuiltinError(`${text}: shift count out of range`);
  if (count > shell.positional.length) {
    if (!shell.bash) throw new BuiltinError("can't shift that many");
    if (shell.posix || shell.options.has("shift_verbose"))
      shell.complain(`shift: ${text ? `${text}: ` : ""}shift count out of range`);
    return 1;
  }
  shell.positional = shell.positional.slice(count);
  return 0;
};

export const evaluateText: Builtin = (shell, args) => {
  const text = args.slice(shell.bash && args[0] === "--" ? 1 : 0).join(" ");
  return deeper(shell, () => runScript(shell, text, shell.line, "eval: "));
};

export const evaluateArguments: Builtin = (shell, args) => {
  if (args.length === 0) throw new BuiltinError("expression expected");
  return Number(args.map((text) => evaluateAs(shell, "let", text)).at(-1) === 0n);
};

export const source: Builtin = (shell, args) => {
  const [written, ...rest] = args[0] === "--" ? args.slice(1) : args;
  if (written === undefined) throw new BuiltinError("filename argument required", USAGE);
  const [found] = written.includes("/") ? [written] : filesOnPath(shell.fs, written, shell.cwd, textOf(shell, "PATH"));
  const looksHere = (): boolean =>
    !shell.posix || (shell.fs.stat(shell.path(written)) !== undefined && misses(shell, "posixSource"));
  const name = found ?? (looksHere() ? written : undefined);
  if (name === undefined) {
    shell.system.mishap({ kind: "unsourced", subject: shell.path(written) });
    throw new BuiltinError(`${written}: ${shell.bash ? "file " : ""}not found`);
  }

  let text: string;
  try {
    const unread = shell.fs.stat(shell.path(name))?.special === "pipe" && misses(shell, "sourcedPipe");
    text = unread ? "" : shell.fs.readText(shell.path(name));
  } catch (error) {
    const { code, message } = asSystemError(error);
    if (
      code === "ENOENT" &&
      /(^|\/)(\.?venv\/|\.(nvm|cargo|asdf)\/|\.(bashrc|zshrc|profile|bash_profile)$)/.test(name)
    ) {
      shell.caveat(
        `The playground has no ${name}, which your machine may have. Add the file to the project to see what happens then.`,
      );
    } else if (code === "ENOENT") shell.system.mishap({ kind: "unsourced", subject: shell.path(name) });
    if (!shell.bash) throw new BuiltinError(`cannot open ${name}: ${code === "ENOENT" ? "No such file" : message}`);
    if (code === "EISDIR") throw new BuiltinError(`${name}: is a directory`);
    if (!forgetsCondition(shell)) throw new ShellError(`${name}: ${message}`);
    shell.complain(`${name}: ${message}`);
    throw new Exit(1);
  }
  const file = shell.fs.realPath(shell.path(name));
  const { tested } = shell;
  // Dash forgets here that it is inside a condition.
  shell.tested &&= shell.bash && !forgetsCondition(shell);
  const running = inFrame(shell, "source", { name, file }, shell.bash && rest.length > 0 ? rest : undefined, () =>
    runScript(shell, text),
  );
  return running.finally(() => (shell.tested = tested));
};

export const exec: Builtin = async (shell, args) => {
  const { flags, operands } = shell.bash ? parseFlags(shell, args, "cla:") : { flags: new Map(), operands: args };
  if (operands.length === 0) return 0;
  if (flags.has("a") || flags.has("l")) shell.unsupported("exec under another name");
  if (shell.pid === shell.family.pid) shell.system.scheduler.giveWay();
  try {
    const status = await runExternal(shell, operands, flags.has("c") ? {} : undefined);
    // The program took this shell's place, so it is the one that exits.
    shell.traps.delete("EXIT");
    shell.place = { line: shell.line };
    throw new Exit(status);
  } catch (error) {
    if (!(error instanceof ShellError)) throw error;
    const searched = !shell.bash || error.message.endsWith("command not found");
    report(
      shell,
      searched ? new ShellError(`exec: ${error.message.replace("command not found", "not found")}`) : error,
    );
    throw new Exit(error.status ?? 1);
  }
};

export const caller: Builtin = (shell, [depth]) => {
  const index = shell.frames.length - 1 - Number(depth ?? 0);
  const frame = shell.frames[index];
  if (!frame) return 1;
  const from = depth === undefined ? "" : ` ${shell.frames[index - 1]?.name ?? "main"}`;
  shell.print(`${frame.line}${from} ${frame.caller.name ?? "NULL"}\n`);
  return 0;
};
