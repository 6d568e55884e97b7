"use client";
import { useDeferredValue, type ReactNode } from "react";
import { LiveVerdict } from "@/components/results/live-verdict";
import { useRun } from "@/components/store/run";
import { RunActions } from "@/components/tests/run-actions";
import { StepList } from "./step-list";
import { ReadyStory } from "./story/ready-story";
import { StoryEditor } from "./story/story-editor";
import { Summary } from "./summary";
import { Transport } from "./transport";
import { Waterfall } from "./waterfall/waterfall";

// Made once, so that a new result does not redraw the story.
const STORY = <StoryEditor />;

export function SessionView(): ReactNode {
  // A long session is drawn in slices, between keystrokes.
  const steps = useDeferredValue(useRun(({ trace }) => trace?.steps));
  return (
    <div className="flex flex-col [--names:7.5rem] @xl:[--names:11rem] @4xl:h-full @4xl:[--names:22rem]">
      <section
        aria-label="Result"
        className="grid shrink-0 items-center gap-x-5 gap-y-2 px-3 py-2 @4xl:grid-cols-[minmax(0,1fr)_min(41%,32rem)] @4xl:gap-y-1.5"
      >
        <h2 className="sr-only">Result</h2>
        {steps ? <Summary steps={steps} /> : <span />}
        <div tabIndex={0} className="flex flex-col gap-2 @4xl:row-span-2 @4xl:max-h-36 @4xl:overflow-auto @4xl:pb-1.5">
          <LiveVerdict />
        </div>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
          <ReadyStory />
          {steps && (
            <>
              <Transport steps={steps} />
              <div className="@4xl:ml-auto">
                <RunActions />
              </div>
            </>
          )}
        </div>
      </section>
      {steps && <Waterfall steps={steps} />}
      <div className="flex grow flex-col @4xl:min-h-36 @4xl:basis-0 @4xl:flex-row">
        {STORY}
        {steps && <StepList steps={steps} />}
      </div>
    </div>
  );
}
