import { useEffect, useMemo, useState } from "react";
import { attempt } from "@/lib/claude/input-error";
import type { Steps } from "@/lib/workspace/steps";

const SLICE_MS = 20;

interface Outcome<Result> {
  value?: Result;
  /** The message of an InputError. */
  error?: string;
}

/** Undefined if the time ran out first. */
function advance<Result>(steps: Steps<Result>): Outcome<Result> | undefined {
  const until = performance.now() + SLICE_MS;
  do {
    const { value: step, error } = attempt(() => steps.next());
    if (!step || step.done) return { value: step?.value, error };
  } while (performance.now() < until);
  return undefined;
}

/** Short work is done at once. Long work goes on between frames, and has no outcome until it ends. */
export function useSteps<Result>(work: () => Steps<Result>): Outcome<Result> {
  const job = useMemo(() => {
    const steps = work();
    return { steps, outcome: advance(steps) };
  }, [work]);
  const [late, setLate] = useState<{ job: object; outcome: Outcome<Result> }>();

  useEffect(() => {
    if (job.outcome) return;
    let timer = setTimeout(function resume() {
      try {
        const outcome = advance(job.steps);
        if (outcome) setLate({ job, outcome });
        else timer = setTimeout(resume);
      } catch (fault) {
        // Thrown again while drawing, where the dialog's error boundary sees it.
        setLate(() => {
          throw fault;
        });
      }
    });
    return () => clearTimeout(timer);
  }, [job]);

  return job.outcome ?? (late?.job === job ? late.outcome : {});
}
