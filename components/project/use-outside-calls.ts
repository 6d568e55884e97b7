import { useRun } from "@/components/store/run";
import type { ProgramCall } from "@/lib/machine/types";
import { hookRunsIn, type OutsideRequest } from "@/lib/claude/session/trace";

/** What the hooks of the last run asked of programs, servers and the model. */
export function useOutsideCalls(): { programs: ProgramCall[]; requests: OutsideRequest[] } {
  const trace = useRun((state) => state.trace);
  const hooks = hookRunsIn(trace?.steps ?? []);
  return {
    programs: hooks.flatMap(({ process }) => process?.programCalls ?? []),
    requests: hooks.flatMap(
      ({ request, process }) => request ?? process?.requests?.map((sent) => ({ kind: "http" as const, ...sent })) ?? [],
    ),
  };
}
