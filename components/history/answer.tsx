import { RotateCw, Square } from "lucide-react";
import type { ReactNode } from "react";
import { runAgain } from "@/components/store/live-run";
import { useRun } from "@/components/store/run";
import { Button } from "@/components/ui/button";
import { sentenceOf } from "@/lib/check/replay/sentence";
import type { Replay } from "./history-store";
import { startReplay, stopReplay } from "./run-replay";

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
  const isRunning = replay?.status === "running";
  const percent = Math.floor(100 * (replay?.progress ?? 0));
  return (
    <div className="flex min-w-0 grow flex-wrap items-center gap-x-3 gap-y-1">
      <p role="status" aria-label="Replay" aria-busy={isRunning} className="text-base font-semibold tabular-nums">
        {wordsFor(replay)}
        {replay?.status === "stopped" && <span className="text-sm font-normal text-warn"> Stopped at {percent}%.</span>}
      </p>
      {isRunning ? (
        <>
          <Button size="sm" icon={Square} onClick={stopReplay}>
            Stop the replay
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
          Replay again
        </Button>
      )}
    </div>
  );
}
