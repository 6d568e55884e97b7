// Claude Code writes a transcript's rows a moment after they arise, so a hook that starts at once races the write.
import type { Caveat, Machine, RunRequest, RunResult } from "@/lib/machine/types";

/** Recorded: the newest rows were often missing when a hook started, and never 0.1 s later. */
export const LAG_SECONDS = 0.1;

/** For another `seconds`, the file may hold only its first `bytes`. */
export interface Lag {
  path: string;
  bytes: number;
  seconds: number;
}

const RACE =
  "Claude Code writes the transcript up to 0.1 s late. This run found the newest rows there; without them the hook answers otherwise, so it will do so now and then. Take the reply or the call from the payload.";

const outcomeOf = ({ exitCode, stdout, stderr, changedFiles }: RunResult): string =>
  JSON.stringify([exitCode, stdout, stderr, changedFiles]);

/** Runs a hook on the whole transcript. If it reads that early, a copy of the machine shows whether the race matters. */
export async function runBesideLag(machine: Machine, request: RunRequest, lag: Lag): Promise<RunResult> {
  const behind = machine.fork();
  const result = await machine.run({ ...request, watched: lag.path });
  const { watchedRead } = result;
  if (!watchedRead || watchedRead.seconds >= lag.seconds) return result;
  behind.fs.write(lag.path, behind.fs.read(lag.path).slice(0, lag.bytes));
  if (outcomeOf(await behind.run(request)) === outcomeOf(result)) return result;
  const caveat: Caveat = { kind: "race", message: RACE, file: watchedRead.file, line: watchedRead.line };
  return { ...result, caveats: [...result.caveats, caveat] };
}
