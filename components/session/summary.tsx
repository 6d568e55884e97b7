import { TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { isNoticeable } from "@/lib/check/waterfall/duration";
import { sumUp } from "@/lib/check/waterfall/sum-up";
import type { Step } from "@/lib/claude/session/trace";
import { Legend } from "./waterfall/legend";

/** The Problems panel is out of sight beside a waterfall, and this problem is about one. */
function SlowGateLink(): ReactNode {
  const title = useRun(({ problems }) => problems?.find(({ rule }) => rule === "slow-stop-gate-without-edits")?.title);
  if (!title) return null;
  return (
    <button
      type="button"
      title={title}
      onClick={() => usePlayground.getState().showBottomTab("problems")}
      className="inline-flex h-6 items-center gap-1 rounded-md bg-warn-soft px-2 align-bottom text-xs font-medium text-warn hover:underline"
    >
      <TriangleAlert aria-hidden className="size-3" />
      Slow Stop gate
    </button>
  );
}

/** The session in a sentence, and where its durations come from. */
export const Summary = memo(function Summary({ steps }: { steps: Step[] }): ReactNode {
  const events = steps.filter((step) => step.kind === "event");
  const hasWaits = events.some(({ timing }) => isNoticeable(timing.scripted));
  const hasRuns = events.some(({ hooks }) => hooks.some(({ timing }) => timing));
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 @4xl:block">
      <p role="note" aria-label="Summary" className="text-base font-semibold text-pretty @4xl:mr-3 @4xl:inline">
        {sumUp(steps)}
        <span className="font-normal text-muted">
          {hasWaits ? ", as scripted" : hasRuns && "; no hook has a scripted wait"}
        </span>
      </p>
      <SlowGateLink />
      <Legend className="text-xs @4xl:hidden" />
    </div>
  );
});
