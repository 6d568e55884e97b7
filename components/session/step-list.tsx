import { Bot, SquareTerminal } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Step } from "@/lib/claude/session/trace";
import { useCurrentStep, useIsPlaying } from "./playback";
import { STEP_COLUMNS, StepRow, type Place } from "./step-row";

/** A longer session draws only the rows near the view. */
const MOST_DRAWN_WHOLE = 100;

/** The steps, beside what the terminal shows and what Claude is told, up to the playhead. */
export const StepList = memo(function StepList({ steps }: { steps: Step[] }): ReactNode {
  const current = useCurrentStep(steps);
  const isPlaying = useIsPlaying();
  const placeOf = (index: number): Place => {
    if (current === undefined || index < current) return "played";
    if (index > current) return "ahead";
    return isPlaying ? "passing" : "paused";
  };
  return (
    <section
      aria-label="Playback"
      data-long-list
      className="@container/steps relative min-w-0 grow overflow-auto @max-4xl:-order-1 @max-4xl:max-h-104 @max-4xl:border-b @4xl:basis-0"
    >
      <div
        aria-hidden
        className={`eyebrow sticky top-0 z-10 border-b bg-surface *:h-7 *:items-center *:gap-1.5 *:px-3 ${STEP_COLUMNS}`}
      >
        <span className="hidden @2xl/steps:flex">Step</span>
        <span className="flex bg-canvas">
          <SquareTerminal className="size-3.5" /> Terminal shows
        </span>
        <span className="flex">
          <Bot className="size-3.5" /> Claude is told
        </span>
      </div>
      <ol aria-label="Steps">
        {steps.map((step, index) => (
          <StepRow
            key={index}
            {...{ step, index }}
            place={placeOf(index)}
            isInShortList={steps.length <= MOST_DRAWN_WHOLE}
          />
        ))}
      </ol>
    </section>
  );
});
