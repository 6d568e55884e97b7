import clsx from "clsx";
import { RotateCw, Square } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { runAgain } from "@/components/store/live-run";
import { useRun } from "@/components/store/run";
import { Button } from "@/components/ui/button";
import { sentenceOf } from "@/lib/check/replay/sentence";
import { hasSameHooks } from "./comparison";
import { useHistory, type Replay } from "./history-store";
import { startReplay, stopReplay } from "./run-replay";
import { Opening } from "./opening";

function wordsFor(replay: Replay | undefined): string {
  if (!replay) return "Paused, because the last run never finished.";
  const { summary, status, input } = replay;
  if (Object.keys(summary.verdicts).length > 0) return sentenceOf(summary);
  if (input.kind === "pasted" && input.text.trim() === "") return "Type or paste some lines to try.";
  if (status === "running") return "Replaying…";
  return status === "done" ? "There are no calls in these projects and days." : "Nothing was replayed.";
}

/** The replay in a sentence, with its progress. */
export function Answer({ replay }: { replay: Replay | undefined }): ReactNode {
  const paused = useRun((state) => state.paused);
  const saved = usePlayground((state) => state.saved);
  const { input, scope, isOpening } = useHistory();
  const isOutdated =
    replay && (replay.input !== input || replay.scope !== scope || !hasSameHooks(replay.workspace, saved));
  const isAboutToChange = isOpening || Boolean(isOutdated && !paused);
  const isRunning = replay?.status === "running";
  const percent = Math.floor(100 * (replay?.progress ?? 0));
  return (
    <div className="flex min-w-0 grow items-center gap-x-3 @max-lg:basis-full @max-lg:justify-between">
      <p
        role="status"
        aria-label="Replay"
        aria-busy={isRunning || isAboutToChange}
        className={clsx("text-base font-semibold tabular-nums", isAboutToChange && "text-muted")}
      >
        {isOpening ? <Opening /> : wordsFor(replay)}
        {replay?.status === "stopped" && !isOpening && (
          <span className="text-sm font-normal text-warn"> Stopped at {percent}%.</span>
        )}
      </p>
      {isRunning ? (
        <>
          <Button size="sm" icon={Square} onClick={stopReplay}>
            <span>
              Stop <span className="@max-lg:sr-only">the replay</span>
            </span>
          </Button>
          <div
            role="progressbar"
            aria-label="Replaying"
            aria-valuenow={percent}
            className="absolute inset-x-0 -bottom-px h-0.5"
          >
            <div className="h-full bg-accent transition-[width]" style={{ width: `${Math.max(percent, 1)}%` }} />
          </div>
        </>
      ) : (
        <Button size="sm" variant="ghost" icon={RotateCw} onClick={paused ? runAgain : startReplay}>
          <span className="@max-lg:sr-only">Replay again</span>
        </Button>
      )}
    </div>
  );
}
