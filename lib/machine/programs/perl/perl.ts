// Perl as hooks use it: one-liners that filter text, tell the time or limit another program's.
import { toText as decode } from "@/lib/shell/bytes";
import { asSystemError } from "../../fs/errors";
import { fromByteString, toByteString } from "../lines";
import { Unreproduced } from "../options";
import { type Call, utility } from "../utility";
import { joined } from "./functions";
import { Parser } from "./parse";
import { Jump, State } from "./state";
import { toNumber, toText, type Term, type Value } from "./values";

const DIED = 255;
const ALARM_RANG = 142;
const SWITCH = /[eE].*|[iM].*|0(?:777)?|l(?!\d)|[^]/gs;

interface Switches {
  code: string[];
  letters: string;
  /** The suffix of a backup, when files are edited in place. */
  inPlace?: string;
}

function readSwitches(words: string[], state: State): Switches {
  const switches: Switches = { code: [], letters: "" };
  while (/^-./.test(words[0] ?? "")) {
    const word = words.shift() ?? "";
    if (word === "--") break;
    for (const token of word.slice(1).match(SWITCH) ?? []) {
      const [letter = "", value] = [token[0], token.slice(1)];
      if (/e/i.test(letter)) switches.code.push(value || (words.shift() ?? ""));
      else if (letter === "i") switches.inPlace = value;
      else if (letter === "0") state.scalars.set("/", value ? undefined : "\0");
      else if (letter === "l") state.scalars.set("\\", state.scalars.get("/"));
      else if (/^MTime::HiRes(=time| qw\(time\))$/.test(token)) state.imported.add("time");
      else if (!/^([npaw]|M(strict|warnings|Time::HiRes))$/.test(token)) throw new Unreproduced(`the option -${token}`);
      if (letter === "E") state.imported.add("say");
      switches.letters += letter;
    }
  }
  if (switches.code.length === 0) throw new Unreproduced("scripts, but only one-liners");
  return switches;
}

function flush(state: State): void {
  state.call.printBytes(state.printed);
  state.printed = "";
}

/** One round of `-n` or `-p`. Says whether the loop goes on. */
function runOnRecord(body: Term, record: string, letters: string, state: State): boolean {
  const end = letters.includes("l") ? toText(state.scalars.get("/")) : "";
  state.scalars.set("_", end && record.endsWith(end) ? record.slice(0, -end.length) : record);
  if (letters.includes("a")) state.arrays.set("F", record.split(/[ \t-\r]+/).filter(Boolean));
  try {
    body.value();
  } catch (error) {
    if (error instanceof Jump && error.kind === "last") return false;
    if (!(error instanceof Jump && error.kind === "next")) throw error;
  }
  if (letters.includes("p")) state.printed += joined([state.scalars.get("_"), state.scalars.get("\\")]);
  return true;
}

function runOnFiles(body: Term, { letters, inPlace }: Switches, state: State): void {
  const { call } = state;
  const named = state.array("ARGV").splice(0).map(asArgument);
  for (const file of named.length > 0 ? named : ["-"]) {
    flush(state);
    state.open(file);
    let goesOn = true;
    for (let record; goesOn && (record = state.readRecord()) !== undefined;) {
      goesOn = runOnRecord(body, record, letters, state);
    }
    if (inPlace !== undefined && file !== "-" && call.stat(file)) {
      if (inPlace) call.write(file + inPlace, call.read(file));
      call.write(file, fromByteString(state.printed));
      state.printed = "";
    }
    if (!goesOn) return;
  }
}

const asArgument = (value: Value): string => decode(fromByteString(toText(value)));

/** An alarm outlives `exec`, which is how a Mac without `timeout` limits a program. */
async function execute({ call, alarm }: State, argv: string[]): Promise<number> {
  if (argv.length < 2 && !/^[\w./-]+$/.test(argv[0] ?? "")) throw new Unreproduced("`exec` of a command line");
  const { scheduler } = call.process.system;
  const deadline = alarm > 0 ? scheduler.now + Math.trunc(alarm) * 1000 : Infinity;
  // When it cannot start the program, Perl carries on in silence.
  const start = (): Promise<number> => call.process.system.spawn({ ...call.process, argv }).catch(unstarted);
  const job = scheduler.start(start, () => false, deadline);
  await scheduler.until(() => job.exitCode !== undefined);
  return scheduler.now < deadline ? (job.exitCode ?? 0) : ALARM_RANG;
}

function unstarted(error: unknown): number {
  asSystemError(error);
  return 0;
}

async function endWith(jump: Jump, state: State): Promise<number> {
  if (jump.kind === "exit") return toNumber(jump.values[0]);
  flush(state);
  if (jump.kind === "exec") return execute(state, jump.values.map(asArgument));
  if (jump.kind !== "die") throw new Unreproduced(`\`${jump.kind}\` outside a loop`);
  const message = joined(jump.values) || "Died";
  state.call.process.stderr.write(fromByteString(message.endsWith("\n") ? message : `${message} at -e line 1.\n`));
  return DIED;
}

async function runPhase(run: () => void, state: State): Promise<number | undefined> {
  try {
    run();
    return undefined;
  } catch (error) {
    if (!(error instanceof Jump)) throw error;
    return await endWith(error, state);
  } finally {
    flush(state);
  }
}

export const perl = utility({ raw: true }, async (call: Call) => {
  const state = new State(call);
  const switches = readSwitches(call.operands, state);
  state.arrays.set("ARGV", call.operands.map(toByteString));
  const parser = new Parser(toByteString(switches.code.join("\n")), state);
  const body = parser.program();
  const { BEGIN = [], END = [] } = parser.blocks;
  const status = await runPhase(() => {
    for (const block of BEGIN) block.value();
    if (/[npa]/.test(switches.letters)) runOnFiles(body, switches, state);
    else body.value();
  }, state);
  return (await runPhase(() => END.toReversed().forEach((block) => block.value()), state)) ?? status;
});
