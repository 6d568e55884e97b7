"use client";
import type { ReactNode } from "react";
import { runAgain } from "@/components/store/live-run";
import { useRun } from "@/components/store/run";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { onDemand } from "@/components/ui/on-demand";
import { Caveats } from "./caveats";
import { RuntimeProgress } from "./runtime-progress";
import { ScriptReplyButton } from "./script-reply-button";
import { VerdictBanner } from "./verdict-banner";
import { sourcedLabel } from "@/lib/machine/platform/names";

const MachineSummary = onDemand(
  async () => (await import("./machine-summary")).MachineSummary,
  () => null,
);

/** The current run's verdict, with whatever the playground could not reproduce. */
export function LiveVerdict(): ReactNode {
  const trace = useRun((state) => state.trace);
  const error = useRun((state) => state.error);
  const running = useRun((state) => state.running);
  const machine = usePlayground((state) => sourcedLabel(state.workspace.environment));
  return (
    <>
      <VerdictBanner
        verdict={trace?.verdict}
        caveats={trace?.caveats}
        error={error}
        running={running}
        machine={machine}
      />
      {!error && <div className="-my-1.5 min-h-6">{trace && <MachineSummary />}</div>}
      {error && !running && (
        <Button size="sm" className="self-start" onClick={runAgain}>
          Run again
        </Button>
      )}
      <RuntimeProgress />
      <Caveats caveats={trace?.caveats ?? []} Action={ScriptReplyButton} />
    </>
  );
}

export function EditRepliesButton(): ReactNode {
  const showBottomTab = usePlayground((state) => state.showBottomTab);
  return (
    <Button size="sm" onClick={() => showBottomTab("environment")}>
      Edit the reply
    </Button>
  );
}
