import type { Scenario } from "@/lib/claude/scenario";
import type { Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import { findProblems } from "../find-problems";
import type { Problem } from "../problem";
import { probesFor } from "../search/probes";
import { tryProbes } from "../search/try-probes";

/** Every problem, those that only other payloads show included. `run` must play on a fresh virtual machine. */
export async function checkWorkspace(
  workspace: Workspace,
  run: (workspace: Workspace, scenario: Scenario) => Promise<Trace>,
  current?: Trace,
): Promise<Problem[]> {
  const { telling } = await tryProbes(probesFor(workspace), (scenario) => run(workspace, scenario));
  return findProblems(workspace, current, telling);
}
