"use client";
import { Bot, SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { useRun } from "@/components/store/run";
import { LiveVerdict } from "@/components/results/live-verdict";
import { RunActions } from "@/components/tests/run-actions";
import type { Step } from "@/lib/claude/session/trace";
import { StepRow } from "./step-row";
import { StoryEditor } from "./story-editor";
import { Transport } from "./transport";

function Playback({ steps }: { steps: Step[] }): ReactNode {
  // An edit can leave the story shorter than the paused step.
  const paused = useRun(({ stepIndex }) =>
    stepIndex !== undefined && stepIndex < steps.length ? stepIndex : undefined,
  );
  const placeOf = (index: number): "played" | "current" | "ahead" => {
    if (paused === undefined || index < paused) return "played";
    return index === paused ? "current" : "ahead";
  };
  return (
    <section aria-label="Playback">
      <div className="sticky top-0 z-10 flex flex-col gap-1.5 border-y bg-surface px-3 pt-2 pb-1.5">
        <Transport steps={steps} index={paused} />
        <div aria-hidden className="eyebrow grid grid-cols-2 gap-1.5 pl-0.5">
          <span className="flex items-center gap-1.5">
            <SquareTerminal className="size-3.5" /> Terminal shows
          </span>
          <span className="flex items-center gap-1.5">
            <Bot className="size-3.5" /> Claude is told
          </span>
        </div>
      </div>
      <ol aria-label="Steps" className="py-1.5">
        {steps.map((step, index) => (
          <StepRow key={index} step={step} index={index} place={placeOf(index)} />
        ))}
      </ol>
    </section>
  );
}

export function SessionView(): ReactNode {
  const steps = useRun(({ trace }) => trace?.steps);
  return (
    <>
      <StoryEditor />
      <section aria-label="Result" className="flex flex-col gap-2 p-3">
        <h2 className="sr-only">Result</h2>
        <LiveVerdict />
        {steps && <RunActions />}
      </section>
      {steps && <Playback steps={steps} />}
    </>
  );
}
