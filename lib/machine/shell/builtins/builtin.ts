import { BuiltinError, ShellError } from "../control";
import type { ArrayArguments } from "../run/simple";
import type { Shell } from "../shell";
import type { Soon } from "../soon";
import type { BashWordKind } from "../../platform/bash-features";
import { missesWord } from "../release";

export interface Call {
  name: string;
  arrays: ArrayArguments;
}

export type Builtin = (shell: Shell, args: string[], call: Call) => Soon<number>;

export const USAGE = 2;

export interface Flags {
  /** By letter; empty for a flag that takes no value. */
  flags: Map<string, string>;
  operands: string[];
}

/** `letters` is written as for getopts. `newer` names the list of those that an older bash refuses. */
export function parseFlags(shell: Shell, args: string[], letters: string, newer?: BashWordKind): Flags {
  const flags = new Map<string, string>();
  const operands = [...args];
  while (/^-./.test(operands[0] ?? "")) {
    const cluster = operands.shift() ?? "";
    if (cluster === "--") break;
    for (let at = 1; at < cluster.length; at++) {
      const letter = cluster.charAt(at);
      if (letter === ":" || !letters.includes(letter) || (newer && missesWord(shell, newer, letter)))
        throw invalidOption(shell, `-${letter}`);
      const takesValue = letters.includes(`${letter}:`);
      const value = takesValue ? cluster.slice(at + 1) || operands.shift() : "";
      if (value === undefined) throw new BuiltinError(`-${letter}: option requires an argument`, USAGE);
      flags.set(letter, value);
      if (takesValue) break;
    }
  }
  return { flags, operands };
}

export function invalidOption(shell: Shell, option: string): BuiltinError {
  return new BuiltinError(shell.bash ? `${option}: invalid option` : `Illegal option ${option}`, USAGE);
}

/** A decimal that fits in 64 bits, with blanks around it at most. */
export function parseInteger(text: string): bigint | undefined {
  if (!/^\s*[-+]?\d+[ \t]*$/.test(text)) return undefined;
  const value = BigInt(text.trim());
  return value === BigInt.asIntN(64, value) ? value : undefined;
}

export function numberArgument(shell: Shell, text: string, status = USAGE): number {
  const value = parseInteger(shell.bash ? text : text.trim());
  if (value !== undefined && (shell.bash || value >= 0n)) return Number(value);
  throw shell.bash
    ? new BuiltinError(`${text}: numeric argument required`, status)
    : new BuiltinError(`Illegal number: ${text}`);
}

/** Reports a fault with one operand and goes on to the next. */
export async function forEachOperand(
  shell: Shell,
  { name }: Call,
  operands: string[],
  act: (operand: string) => unknown,
): Promise<number> {
  let status = 0;
  for (const operand of operands) {
    try {
      if ((await act(operand)) === false) status = 1;
    } catch (error) {
      if (!(error instanceof ShellError) || error.ends === "shell" || !shell.bash) throw error;
      shell.complain(
        error.ends === "line" && /^(export|readonly)$/.test(name) ? error.message : `${name}: ${error.message}`,
      );
      status = 1;
    }
  }
  return status;
}
