import { toBytes } from "@/lib/shell/bytes";
import { shellQuote } from "@/lib/shell/quote";
import { LIMITS, megabytes } from "../../limits";
import type { Program } from "../../process";
import { Endless } from "../../scheduler";
import { Failure, Options } from "../options";
import { utility } from "../utility";

/** For programs that only change how another is scheduled, which a hook cannot tell. */
function launcher(options: string): Program {
  return utility({ options, stopAtOperand: true, failure: 125 }, (call) => call.run(call.requireOperands(1)));
}

export const nohup = launcher("");
export const nice = launcher("n|adjustment=");
export const stdbuf = launcher("i|input= o|output= e|error=");
export const setsid = launcher("w|wait");

export const flock = utility(
  {
    options: "x|e|exclusive s|shared u|unlock n|nb|nonblock w|wait|timeout= o|close E|conflict-exit-code=",
    stopAtOperand: true,
    failure: 64,
  },
  (call) => {
    const [lock = "", ...command] = call.requireOperands(1);
    const { system } = call.process;
    if (
      !call.has("u") &&
      system.scheduler.jobs.some((job) => job !== system.scheduler.current && job.exitCode === undefined)
    ) {
      system.caveat({ message: "The playground's flock always gets its lock, even when a background job holds it." });
    }
    if (command.length === 0) {
      if (!call.stat(`/dev/fd/${lock}`)) throw new Failure(`${lock}: Bad file descriptor`, 65);
      return 0;
    }
    if (!call.stat(lock) && !call.attempt(`cannot open lock file ${lock}`, () => call.write(lock, ""))) return 66;
    return call.run(command[0] === "-c" ? ["/bin/sh", ...command] : command);
  },
);

export const yes = utility({ raw: true }, (call) => {
  const line = `${call.operands.join(" ") || "y"}\n`;
  const block = toBytes(line.repeat(Math.ceil(65_536 / line.length)));
  for (let printed = block.length; printed <= LIMITS.pipeBytes; printed += block.length) call.print(block);
  throw new Endless(`was still running \`yes\` after ${megabytes(LIMITS.pipeBytes)}`);
});

export const sync = utility({}, () => 0);

export const getopt = utility(
  { options: "o|options= l|long|longoptions= n|name= q|quiet u|unquoted T|test", stopAtOperand: true, failure: 2 },
  (call) => {
    if (call.has("T")) return 4;
    const plain = call.has("u") || call.given.length === 0;
    const quote = (word: string): string => (plain ? word : shellQuote(word));
    const letters = call.value("o") ?? call.operands.shift() ?? "";
    const entries = [...(letters.match(/\w:*/g) ?? []), ...call.values("l").flatMap((list) => list.split(","))].map(
      (entry) => entry.replace("::", "?").replace(":", "="),
    );
    try {
      const { given, operands } = new Options(call.operands, {
        options: entries.join(" "),
        unreproduced: "",
        stopAtOperand: letters.startsWith("+"),
      });
      const words = given.flatMap(({ key, value }) => [
        (key.length > 1 ? "--" : "-") + key,
        ...(entries.includes(key) ? [] : [quote(value)]),
      ]);
      call.print(` ${[...words, "--", ...operands.map(quote)].join(" ")}\n`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!call.has("q")) call.warn(error.message);
      call.print(" --\n");
      return 1;
    }
  },
);
