import { ChevronLeft, ChevronRight, ListEnd, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/button";
import type { Step } from "@/lib/claude/session/trace";
import { pauseOn, togglePlay, useCurrentStep, useIsPlaying, usePlayer } from "./playback";

export function Transport({ steps }: { steps: Step[] }): ReactNode {
  const index = useCurrentStep(steps);
  const isPlaying = useIsPlaying();
  const last = steps.length - 1;
  const position = index ?? last;
  usePlayer(steps);
  return (
    <div className="flex items-center gap-0.5">
      <Button size="sm" icon={isPlaying ? Pause : Play} className="mr-1 w-17" onClick={() => togglePlay(steps)}>
        {isPlaying ? "Pause" : "Play"}
      </Button>
      <IconButton icon={ChevronLeft} label="Previous step" onClick={() => pauseOn(Math.max(position - 1, 0))} />
      <span className="min-w-10 text-center text-xs text-muted tabular-nums">
        {position + 1}/{steps.length}
      </span>
      <IconButton
        icon={ChevronRight}
        label="Next step"
        onClick={() => pauseOn(index === undefined ? 0 : Math.min(position + 1, last))}
      />
      <IconButton icon={ListEnd} label="Show the whole run" onClick={() => pauseOn(undefined)} />
    </div>
  );
}
