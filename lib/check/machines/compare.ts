import { groupBy } from "@/lib/claude/group-by";
import { hookRunsIn, type HookRun, type Trace } from "@/lib/claude/session/trace";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { RunResult } from "@/lib/machine/types";

/** One start of a hook, and the same start on the machine that it is compared with. */
export interface Pair {
  here: HookRun;
  there?: HookRun;
}

const keyOf = ({ hook, label }: HookRun): string => (hook ? hookKey(hook) : label);

export function pairsOf(here: Trace, there: Trace): Pair[] {
  const waiting = groupBy(hookRunsIn(there.steps).toReversed(), keyOf);
  return hookRunsIn(here.steps).map((run) => ({ here: run, there: waiting.get(keyOf(run))?.pop() }));
}

/** What a script printed and wrote, less the spacing and the paths, which differ on every machine. */
function wordsOf({ stdout, stderr, changedFiles }: RunResult): string {
  return [stdout, stderr, ...changedFiles.map(({ after }) => after ?? "")]
    .flatMap((text) => text.split(/\\[nr]|[\s"]+/))
    .filter((word) => word !== "" && !/[\\/]/.test(word))
    .join(" ");
}

/** Other words count only beside a known difference: a hook may well print the system's name. */
export function actsOtherwise({ here, there }: Pair): boolean {
  if (!there) return here.outcome !== "never-started";
  if (here.outcome !== there.outcome) return true;
  if (!here.process || !there.process) return false;
  if (here.process.exitCode !== there.process.exitCode) return true;
  const metSome = [here.process, there.process].some(({ differences }) => differences?.length);
  return metSome && wordsOf(here.process) !== wordsOf(there.process);
}
