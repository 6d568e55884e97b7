import type { Scenario } from "@/lib/claude/scenario";
import { hookRunsIn, type HookRun, type Trace } from "@/lib/claude/session/trace";
import type { Probe } from "./probes";

/** Every hook on a probe's event starts, so this is what bounds the work. */
const MOST_STARTS = 200;

export interface Tried extends Probe {
  trace: Trace;
}

export interface Search {
  /** How many payloads were run. */
  count: number;
  /** The first run to end each hook in each way. */
  telling: Tried[];
}

export const startsIn = ({ steps }: Trace): HookRun[] => hookRunsIn(steps).filter(({ process }) => process);

const endingOf = ({ hook, process, reasons }: HookRun): string =>
  JSON.stringify([
    hook,
    process?.exitCode,
    process?.exitedAt,
    process?.commands.at(-1)?.text,
    reasons.map(({ code }) => code),
  ]);

/** `run` gives nothing when it cannot go on, which ends the search. */
export async function tryProbes(
  probes: Probe[],
  run: (scenario: Scenario) => Promise<Trace | undefined>,
): Promise<Search> {
  const search: Search = { count: 0, telling: [] };
  const seen = new Set<string>();
  let starts = 0;
  for (const probe of probes) {
    const trace = starts < MOST_STARTS && (await run(probe.scenario));
    if (!trace) break;
    const endings = startsIn(trace).map(endingOf);
    if (endings.some((ending) => !seen.has(ending))) search.telling.push({ ...probe, trace });
    for (const ending of endings) seen.add(ending);
    search.count++;
    starts += endings.length;
  }
  return search;
}
