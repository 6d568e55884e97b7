import { useEffect } from "react";
import { create } from "zustand";
import { useRun } from "@/components/store/run";
import { isQuiet } from "@/lib/check/waterfall/axis";
import type { Step } from "@/lib/claude/session/trace";

const STEP_MS = 650;
const QUIET_STEP_MS = 300;

export const useIsPlaying = create<boolean>(() => false);

/** With no step, the whole run is on show. */
export function pauseOn(stepIndex: number | undefined): void {
  useIsPlaying.setState(false, true);
  useRun.setState({ stepIndex });
}

/** An edit can leave the story shorter than the paused step. */
export function useCurrentStep({ length }: Step[]): number | undefined {
  return useRun(({ stepIndex }) => (stepIndex !== undefined && stepIndex < length ? stepIndex : undefined));
}

export function togglePlay({ length }: Step[]): void {
  const { stepIndex = length } = useRun.getState();
  if (useIsPlaying.getState()) return pauseOn(stepIndex);
  useRun.setState({ stepIndex: stepIndex < length - 1 ? stepIndex : 0 });
  useIsPlaying.setState(true, true);
}

/** Moves the playhead on while the session plays. */
export function usePlayer(steps: Step[]): void {
  const index = useCurrentStep(steps);
  const isPlaying = useIsPlaying();
  const step = steps[index ?? -1];
  const wait = step && isQuiet(step) ? QUIET_STEP_MS : STEP_MS;
  const last = steps.length - 1;

  useEffect(() => {
    if (!isPlaying) return undefined;
    if (index === undefined || index === last) return pauseOn(index);
    const timer = setTimeout(() => useRun.setState({ stepIndex: index + 1 }), wait);
    return () => clearTimeout(timer);
  }, [isPlaying, index, last, wait]);

  useEffect(() => () => useIsPlaying.setState(false, true), []);
}
