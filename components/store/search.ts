import { tryProbes, type Search } from "@/lib/check/problems/search/try-probes";
import { probesInSandbox, simulateInSandbox } from "@/lib/sandbox/client";
import type { Workspace } from "@/lib/workspace/format";

const LONGEST_SEARCH_MS = 15_000;

/** Tries payloads that may reach a faulty answer. Each is a job of its own, behind the live run. */
export async function searchInSandbox(workspace: Workspace, signal: AbortSignal): Promise<Search> {
  const options = { signal, background: true };
  const probes = await probesInSandbox(workspace, options);
  const deadline = performance.now() + LONGEST_SEARCH_MS;
  // A payload that hangs the sandbox ends the search, and what was found until then stands.
  const search = await tryProbes(probes, async (scenario) =>
    performance.now() < deadline ? simulateInSandbox(workspace, scenario, options).catch(() => undefined) : undefined,
  );
  signal.throwIfAborted();
  return search;
}
