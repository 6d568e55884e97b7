import { shellQuote } from "@/lib/shell/quote";
import { Signal, SIGTERM } from "../../process";
import type { Job } from "../../scheduler";
import { PARENT_PID } from "../../setup";
import { BuiltinError } from "../control";
import { signalName, signalNumber, SIGNALS } from "../run/traps";
import type { Shell } from "../shell";
import { type Builtin, forEachOperand, parseFlags, USAGE } from "./builtin";

const NO_SUCH_JOB = 127;
const BASH_TRAPS = ["DEBUG", "ERR", "RETURN"];

const ended = (job: Job): boolean => job.exitCode !== undefined;

function findJob(shell: Shell, id: string, among = shell.jobs): Job | undefined {
  if (id.startsWith("%")) return /^%\d+$/.test(id) ? shell.jobs[Number(id.slice(1)) - 1] : shell.jobs.at(-1);
  return among.find((job) => job.pid === Math.abs(Number(id)));
}

export const wait: Builtin = async (shell, args) => {
  const { scheduler } = shell.system;
  const { flags, operands } = parseFlags(shell, args, shell.bash ? "nf" : "", "wait");
  if (flags.has("n")) {
    const candidates = operands.length > 0 ? operands.flatMap((id) => findJob(shell, id) ?? []) : shell.jobs;
    await scheduler.until(() => candidates.length === 0 || candidates.some(ended));
    const first = candidates.find(ended);
    shell.jobs = shell.jobs.filter((job) => job !== first);
    return first?.exitCode ?? NO_SUCH_JOB;
  }
  if (operands.length === 0) {
    await scheduler.until(() => shell.jobs.every(ended));
    shell.jobs = [];
  }
  let status = 0;
  for (const id of operands) {
    if (!/^(%|\d+$)/.test(id))
      throw new BuiltinError(shell.bash ? `\`${id}': not a pid or valid job spec` : `Illegal number: ${id}`);
    const job = findJob(shell, id);
    if (job) await scheduler.until(() => ended(job));
    else if (shell.bash) shell.complain(`wait: pid ${id} is not a child of this shell`);
    status = job?.exitCode ?? NO_SUCH_JOB;
  }
  return status;
};

export const jobs: Builtin = (shell, args) => {
  if (!parseFlags(shell, args, "lnprs").flags.has("p")) shell.unsupported("the list that jobs prints");
  for (const job of [...shell.parentJobs, ...shell.jobs]) if (!ended(job)) shell.print(`${job.pid}\n`);
  return 0;
};

export const disown: Builtin = (shell, args) => {
  const { flags, operands } = parseFlags(shell, args, "ahr");
  const dropped = flags.has("a")
    ? shell.jobs
    : (operands.length > 0 ? operands : ["%"]).map((id) => findJob(shell, id));
  if (dropped.includes(undefined)) throw new BuiltinError(`${operands[0] ?? "current"}: no such job`);
  if (!flags.has("h")) shell.jobs = shell.jobs.filter((job) => !dropped.includes(job));
  return 0;
};

function send(shell: Shell, number: number, id: string): void {
  const { family, system } = shell;
  const job = findJob(shell, id, system.scheduler.jobs);
  if (/^(STOP|TSTP|CONT|CHLD|WINCH)$/.test(signalName(number))) shell.unsupported(`the signal ${signalName(number)}`);
  else if (Number(id) === family.pid) family.signal = number || family.signal;
  else if (Number(id) === shell.pid && number > 0) throw new Signal(number);
  else if (job && !ended(job)) job.signal = number > 0 ? new Signal(number, "job") : job.signal;
  else if (Number(id) !== PARENT_PID || number > 0) {
    if (!job && /^-?\d+$/.test(id))
      shell.caveat(`The playground runs no processes but the hook's own, so there is no process ${id}.`);
    throw new BuiltinError(shell.bash ? `(${id}) - No such process` : "No such process", 1);
  }
}

export const kill: Builtin = (shell, args, call) => {
  const [first = "", second = ""] = args;
  if (first === "-l") {
    if (!second) shell.unsupported("the list of signals");
    else shell.print(`${/^\d/.test(second) ? signalName(Number(second) % 128) : signalNumber(second)}\n`);
    return 0;
  }
  const [written, used] =
    first === "-s" || first === "-n" ? [second, 2] : /^-\w/.test(first) ? [first.slice(1), 1] : [String(SIGTERM), 0];
  const number = signalNumber(written);
  if (number === undefined) throw new BuiltinError(`${written}: invalid signal specification`);
  const ids = args.slice(used).filter((id) => id !== "--");
  if (ids.length === 0)
    throw new BuiltinError("usage: kill [-s sigspec | -n signum | -sigspec] pid | jobspec ...", USAGE);
  return forEachOperand(shell, call, ids, (id) => send(shell, number, id));
};

function trapName(shell: Shell, written: string): string | undefined {
  if (!shell.bash && /^SIG/i.test(written)) return undefined;
  if (shell.bash && BASH_TRAPS.includes(written.toUpperCase())) return written.toUpperCase();
  return SIGNALS[signalNumber(written) ?? -1];
}

function printTraps(shell: Shell, written: string[]): void {
  if (shell.subshellDepth > 0) shell.unsupported("listing the parent's traps in a subshell");
  for (const name of written.length > 0
    ? written.map((text) => trapName(shell, text) ?? "")
    : [...SIGNALS, ...BASH_TRAPS]) {
    const handler = shell.traps.get(name);
    const prefix = !shell.posix && SIGNALS.indexOf(name) > 0 ? "SIG" : "";
    if (handler) shell.print(`trap -- ${shellQuote(handler.text)} ${prefix}${name}\n`);
  }
}

export const trap: Builtin = (shell, args) => {
  const { flags, operands } = parseFlags(shell, args, shell.bash ? "p" : "");
  if (flags.has("p") || operands.length === 0) {
    printTraps(shell, operands);
    return 0;
  }
  const resetting = operands.length === 1 || /^\d+$/.test(operands[0] ?? "");
  const [text = "-", ...signals] = resetting ? ["-", ...operands] : operands;
  for (const written of signals) {
    const name = trapName(shell, written);
    if (name === undefined) {
      if (shell.bash) shell.complain(`trap: ${written}: invalid signal specification`);
      else shell.printError(`trap: ${written}: bad trap\n`);
      return 1;
    }
    if (text === "-") shell.traps.delete(name);
    else shell.traps.set(name, { text, source: shell.source, line: shell.line });
    if (text !== "-" && (name === "DEBUG" || name === "CHLD")) shell.unsupported(`a ${name} trap`);
  }
  return 0;
};
