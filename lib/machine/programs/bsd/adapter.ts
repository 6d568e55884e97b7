import type { Program, SpawnRequest } from "../../process";
import { BSD_OPTIONS, type BsdOptions } from "../../platform/bsd-options";
import type { Difference } from "../../platform/difference";
import { Failure, Options, type OptionSpec, UnknownOption, Unreproduced } from "../options";
import { type Call, utility } from "../utility";
import { Capture } from "../../streams";
import { splitLines } from "../lines";

/** Runs the GNU program of the same name, with this call's streams unless told otherwise. */
export type Gnu = (args: string[], changes?: Partial<SpawnRequest>) => Promise<number>;

/** Does a BSD utility's job, mostly by handing it to the GNU one in other words. */
export type Adapter = (call: Call, gnu: Gnu) => unknown;

function specOf({ options, ignored = "", unreproduced = "", numeric, permutes }: BsdOptions): OptionSpec {
  return {
    options: `${options} ${ignored}`,
    unreproduced,
    numeric,
    stopAtOperand: !permutes,
    hasHelp: permutes ?? false,
  };
}

function withSeparator({ operandLike }: BsdOptions, args: string[]): string[] {
  const at = args.findIndex((word) => !word.startsWith("-") || operandLike?.test(word));
  return operandLike?.test(args[at] ?? "") && at >= 0 ? args.toSpliced(at, 0, "--") : args;
}

/** The first option of a command line that Apple's utility refuses. It needs no run, so it serves unreached lines too. */
export function refusedOption(name: string, args: string[]): (Difference & { option: string }) | undefined {
  const table = Object.hasOwn(BSD_OPTIONS, name) ? BSD_OPTIONS[name] : undefined;
  if (table?.version && args[0] === "--version") return undefined;
  try {
    if (table) new Options(withSeparator(table, args), specOf(table));
  } catch (error) {
    if (error instanceof UnknownOption) {
      const { option } = error;
      const reason = `The \`${name}\` of macOS has no option \`${option}\`.`;
      return { id: `${name}:${option}`, reason, portable: table?.instead?.[option], option };
    }
    if (!(error instanceof Failure || error instanceof Unreproduced)) throw error;
  }
  return undefined;
}

/** Records a difference in the name of this utility. */
export function differ(call: Call, topic: string, does: string, portable?: string): void {
  call.process.system.differ({
    id: `${call.name}:${topic}`,
    reason: `The \`${call.name}\` of macOS ${does}.`,
    portable,
  });
}

/** The options that were given, as GNU spells them, but for those in `except`. */
export function optionWords(call: Call, except: string[] = []): string[] {
  const { options = "", ignored = "" } = BSD_OPTIONS[call.name] ?? {};
  const entries = options.split(/\s+/);
  return call.given.flatMap(({ key, value }) => {
    if (except.includes(key) || ignored.split(" ").includes(key)) return [];
    const takesValue = entries.some((entry) => entry.endsWith("=") && entry.split(/[|=]/)[0] === key);
    if (key.length > 1) return value ? `--${key}=${value}` : `--${key}`;
    return takesValue ? [`-${key}`, value] : `-${key}${value}`;
  });
}

export function sameWords(call: Call, except?: string[]): string[] {
  return [...optionWords(call, except), "--", ...call.operands];
}

export async function outputOf(gnu: Gnu, args: string[]): Promise<{ status: number; lines: string[] }> {
  const stdout = new Capture();
  return { status: await gnu(args, { stdout }), lines: splitLines(stdout.text()) };
}

export function bsdUtility(name: string, table: BsdOptions, gnu: Program | undefined, adapt: Adapter): Program {
  const { failure = 1, version } = table;
  const run = utility({ ...specOf(table), failure, version }, (call) =>
    adapt(call, async (args, changes) => (await gnu?.({ ...call.process, argv: [name, ...args], ...changes })) ?? 1),
  );
  return (process) => {
    const args = process.argv.slice(1);
    const refusal = refusedOption(name, args);
    if (!refusal) return run({ ...process, argv: [name, ...withSeparator(table, args)] });
    const { option, ...difference } = refusal;
    process.system.differ(difference);
    process.stderr.write(`${name}: illegal option -- ${option.charAt(1)}\nusage: ${name} [options] ...\n`);
    return table.misuse ?? failure;
  };
}
