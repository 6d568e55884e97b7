import { resolvePath } from "../paths";
import { SIGTERM } from "../process";
import { Failure } from "../programs/options";
import { type Call, utility } from "../programs/utility";
import { wasCutOff } from "../scheduler";
import { signalNumber } from "./run/traps";

const OWN_FAILURE = 125;
const TIMED_OUT = 124;
const UNIT_SECONDS: Record<string, number> = { m: 60, h: 3600, d: 86_400 };

function milliseconds(text: string): number {
  if (/^inf(inity)?$/i.test(text)) return Infinity;
  const [, amount, unit = ""] = /^((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)([smhd]?)$/.exec(text) ?? [];
  if (amount === undefined) throw new Failure(`invalid time interval ‘${text}’`);
  return Number(amount) * (UNIT_SECONDS[unit] ?? 1) * 1000;
}

export const sleep = utility({ unreproduced: "" }, (call) =>
  call.process.system.scheduler.sleep(call.requireOperands(1).reduce((sum, text) => sum + milliseconds(text), 0)),
);

export const timeout = utility(
  {
    options: "s|signal= k|kill-after= preserve-status foreground",
    unreproduced: "v verbose",
    stopAtOperand: true,
    failure: OWN_FAILURE,
  },
  async (call) => {
    const { scheduler } = call.process.system;
    const [duration = "", ...argv] = call.requireOperands(2);
    const deadline = scheduler.now + (milliseconds(duration) || Infinity);
    const { steps } = scheduler;
    async function outlast(error: unknown): Promise<number> {
      if (!wasCutOff(error) || deadline === Infinity) throw error;
      if (error.caveat) call.process.system.caveat(error.caveat);
      scheduler.forgive(steps);
      await scheduler.sleep(Infinity);
      return TIMED_OUT;
    }
    const job = scheduler.start(
      () => call.run(argv).catch(outlast),
      () => false,
      deadline,
    );
    await scheduler.until(() => job.exitCode !== undefined);
    if (scheduler.now < deadline) return job.exitCode;
    const signal = call.value("s") ?? String(SIGTERM);
    return call.has("preserve-status") || /KILL|^9$/.test(signal) ? 128 + (signalNumber(signal) ?? SIGTERM) : TIMED_OUT;
  },
);

/** `-S` is how a `#!` line, which is one argument, passes several. */
function withSplitString(argv: string[]): string[] {
  const [name = "", first = "", ...rest] = argv;
  if (!first.startsWith("-S")) return argv;
  const words = (first.slice(2) || (rest.shift() ?? "")).match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return [name, ...words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")), ...rest];
}

async function runEnv(call: Call): Promise<number> {
  const { env: inherited, cwd } = call.process;
  const argv = [...call.operands];
  const cleared = (argv[0] === "-" && argv.shift()) || call.has("i");
  const variables = new Map(cleared ? [] : Object.entries(inherited));
  for (const name of call.values("u")) variables.delete(name);
  while (argv[0]?.includes("=")) {
    const [name = "", ...value] = (argv.shift() ?? "").split("=");
    variables.set(name, value.join("="));
  }
  if (argv.length > 0)
    return call.run(argv, { env: Object.fromEntries(variables), cwd: resolvePath(cwd, call.value("C") ?? ".") });
  for (const [name, value] of variables) call.print(`${name}=${value}${call.has("0") ? "\0" : "\n"}`);
  return 0;
}

const envUtility = utility(
  { options: "i|ignore-environment u|unset= C|chdir= 0|null", stopAtOperand: true, failure: OWN_FAILURE },
  runEnv,
);

export const env: typeof envUtility = (process) => envUtility({ ...process, argv: withSplitString(process.argv) });
