import { Signal } from "../../process";
import { Exit } from "../control";
import type { Shell } from "../shell";
import { runScript } from "./script";

/** By number. */
export const SIGNALS = (
  "EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU " +
  "URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS"
).split(" ");

export function signalName(number: number): string {
  return SIGNALS[number] ?? String(number);
}

/** From a name, with or without SIG, or from digits. */
export function signalNumber(text: string): number | undefined {
  const number = /^\d+$/.test(text) ? Number(text) : SIGNALS.indexOf(text.toUpperCase().replace(/^SIG/, ""));
  return number in SIGNALS ? number : undefined;
}

export async function runTrap(shell: Shell, name: string): Promise<void> {
  const trap = shell.traps.get(name);
  if (!trap || shell.runningTraps.some((running) => running.name === name)) return;
  const { status, pipeStatus, source, line, place, tested, runningTraps } = shell;
  shell.runningTraps = [
    ...runningTraps,
    { name, status, lineShift: (name === "EXIT" ? 1 : line) - trap.line, depth: shell.frames.length },
  ];
  shell.source = trap.source;
  shell.tested = false;
  try {
    await runScript(shell, trap.text, trap.line);
    Object.assign(shell, { status, pipeStatus, place });
  } finally {
    Object.assign(shell, { source, line, tested, runningTraps });
  }
}

/** The ERR trap and `set -e`, after a command that failed outside any condition. */
export async function handleFailure(shell: Shell, trapped: boolean): Promise<void> {
  if (trapped) await runTrap(shell, "ERR");
  if (shell.options.has("errexit")) throw new Exit(shell.status);
}

/** Takes the signal that `kill $$` sent. */
export async function takeSignal(shell: Shell, number: number): Promise<void> {
  shell.family.signal = undefined;
  if (!shell.traps.has(signalName(number))) throw new Signal(number);
  await runTrap(shell, signalName(number));
}
