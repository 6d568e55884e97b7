import { create } from "zustand";
import { usePlayground } from "@/components/store/playground";
import type { Run } from "@/lib/check/tests/run-tests";
import { simulateInSandbox } from "@/lib/sandbox/client";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { chooseBase } from "@/lib/check/stress/bases";
import { runStress, type StressReport } from "@/lib/check/stress/stress";
import type { Workspace } from "@/lib/workspace/format";
import { messageOf } from "@/lib/claude/input-error";

/** Kept outside the panel, so that the table outlives a look at another tab. */
interface StressState {
  stressed?: { workspaceId?: string; ref: HookRef; files: Workspace["files"] };
  report?: StressReport;
  error?: string;
  /** Set while the variants run. */
  controller?: AbortController;
}

export const useStress = create<StressState>(() => ({}));

export function cancelStress(): void {
  useStress.getState().controller?.abort();
  useStress.setState({ controller: undefined });
}

export async function startStress(ref: HookRef): Promise<void> {
  cancelStress();
  const workspace = usePlayground.getState().saved;
  const controller = new AbortController();
  const { signal } = controller;
  const update = (state: StressState): void => {
    if (!signal.aborted) useStress.setState(state);
  };
  const run: Run = (variant, scenario) => simulateInSandbox(variant, scenario, { signal, background: true });

  useStress.setState(
    { stressed: { workspaceId: usePlayground.getState().workspaceId, ref, files: workspace.files }, controller },
    true,
  );
  try {
    const base = await chooseBase(workspace, ref, run);
    if (base)
      update({
        report: await runStress(workspace, ref, base, run, { signal, onProgress: (report) => update({ report }) }),
      });
    else update({ error: `${ref.event} is not an event that Claude Code fires, so there is nothing to run.` });
  } catch (error) {
    update({ error: messageOf(error) });
  }
  update({ controller: undefined });
}
