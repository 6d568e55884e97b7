"use client";
import type { ReactNode } from "react";
import { runAgain } from "@/components/store/live-run";
import { useRun } from "@/components/store/run";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { Caveats } from "./caveats";
import { RuntimeProgress } from "./runtime-progress";
import { VerdictBanner } from "./verdict-banner";

/** The program, with its subcommand if it has one: `npm test`, but only `prettier`. */
function commandOf([program = "", second = ""]: string[]): string {
  return /^[a-z][a-z:-]*$/.test(second) ? `${program} ${second}` : program;
}

function scriptReply(argv: string[]): void {
  const { change, showBottomTab } = usePlayground.getState();
  change((workspace) => {
    const programs = [...workspace.environment.programs, { command: commandOf(argv), exitCode: 0 }];
    return { ...workspace, environment: { ...workspace.environment, programs } };
  });
  showBottomTab("environment");
}

/** The current run's verdict, with whatever the playground could not reproduce. */
export function LiveVerdict(): ReactNode {
  const trace = useRun((state) => state.trace);
  const error = useRun((state) => state.error);
  const running = useRun((state) => state.running);
  return (
    <>
      <VerdictBanner verdict={trace?.verdict} gaps={trace?.caveats.length} error={error} running={running} />
      {error && !running && (
        <Button size="sm" className="self-start" onClick={runAgain}>
          Run again
        </Button>
      )}
      <RuntimeProgress />
      <Caveats
        caveats={trace?.caveats ?? []}
        actionsFor={(argv) => (
          <Button size="sm" onClick={() => scriptReply(argv)}>
            Script its reply
          </Button>
        )}
      />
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
