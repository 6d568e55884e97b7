import type { Search } from "@/lib/check/problems/search/try-probes";
import type { Trace } from "@/lib/claude/session/trace";
import { findProblemsInSandbox } from "@/lib/sandbox/client";
import type { Workspace } from "@/lib/workspace/format";
import { useRun } from "./run";
import { searchInSandbox } from "./search";

const NO_SEARCH: Search = { count: 0, telling: [] };

/** It holds for as long as only the payload changes. */
let last: (Pick<Workspace, "files" | "environment"> & { search: Search }) | undefined;

/** Lists the problems of the files and the current run, and then those that other payloads show. */
export async function updateProblems(
  workspace: Workspace,
  trace: Trace | undefined,
  signal: AbortSignal,
): Promise<void> {
  const { files, environment } = workspace;

  async function show(search: Search | undefined): Promise<void> {
    const problems = await findProblemsInSandbox(workspace, trace, { signal }, search?.telling);
    signal.throwIfAborted();
    useRun.setState({ problems, problemsError: undefined, payloadsTried: search?.count });
  }

  // Scripts are paused, or the current run has hung.
  if (!trace) return show(NO_SEARCH);
  if (last?.files === files && last.environment === environment) return show(last.search);
  // A problem that the last search found would vanish and come back.
  const wouldFlicker = useRun.getState().problems?.some(({ foundWith }) => foundWith !== undefined);
  if (!wouldFlicker) await show(undefined);
  last = { files, environment, search: await searchInSandbox(workspace, signal) };
  return show(last.search);
}
