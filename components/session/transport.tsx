import { ChevronLeft, ChevronRight, ListEnd, Pause, Play } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useRun } from "@/components/store/run";
import { Button, IconButton } from "@/components/ui/button";
import type { Step } from "@/lib/claude/session/trace";

const STEP_MS = 650;

export const pauseOn = (stepIndex: number | undefined): void => useRun.setState({ stepIndex });

/** Play, step and scrub. With no `index`, the whole run is on show. */
export function Transport({ steps, index }: { steps: Step[]; index: number | undefined }): ReactNode {
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const last = steps.length - 1;
  const position = index ?? last;
  const playing = wantsToPlay && position < last;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => {
      pauseOn(position + 1);
      setWantsToPlay(position + 1 < last);
    }, STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, position, last]);

  function togglePlay(): void {
    if (position === last) pauseOn(0);
    setWantsToPlay(!playing);
  }

  function goTo(next: number | undefined): void {
    setWantsToPlay(false);
    pauseOn(next);
  }

  return (
    <div className="flex items-center gap-1">
      <Button size="sm" icon={playing ? Pause : Play} className="w-17" onClick={togglePlay}>
        {playing ? "Pause" : "Play"}
      </Button>
      <IconButton icon={ChevronLeft} label="Previous step" onClick={() => goTo(Math.max(position - 1, 0))} />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${position + 1} of ${steps.length}: ${steps[position]?.summary}`}
        min={0}
        max={last}
        value={position}
        onChange={({ target }) => goTo(target.valueAsNumber)}
        className="h-6 min-w-0 grow accent-accent"
      />
      <IconButton
        icon={ChevronRight}
        label="Next step"
        onClick={() => goTo(index === undefined ? 0 : Math.min(position + 1, last))}
      />
      <span className="text-xs text-muted tabular-nums">
        {position + 1}/{steps.length}
      </span>
      <IconButton icon={ListEnd} label="Show the whole run" onClick={() => goTo(undefined)} />
    </div>
  );
}
