import { SquareArrowOutUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { Caveats } from "@/components/results/caveats";
import { ChangedFile } from "@/components/results/details";
import { EditRepliesButton } from "@/components/results/live-verdict";
import { Reasons } from "@/components/results/reasons";
import { ScriptReplyButton } from "@/components/results/script-reply-button";
import { Why } from "@/components/results/why";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { Button } from "@/components/ui/button";
import { withoutEnvelope } from "@/components/ui/payload-text";
import { RichText } from "@/components/ui/rich-text";
import { hasTimedOut } from "@/lib/check/waterfall/bars";
import { durationOf, isNoticeable } from "@/lib/check/waterfall/duration";
import { completerFor } from "@/lib/claude/session/sent-payload";
import type { ActionStep, EventStep, Step } from "@/lib/claude/session/trace";

function openAsEvent(step: EventStep, index: number): void {
  const { workspace, tryScenario } = usePlayground.getState();
  const before = useRun.getState().trace?.steps.slice(0, index) ?? [];
  const earlier = before.filter((other) => other.kind === "event" && other.event === step.event).length;
  tryScenario({
    kind: "event",
    payload: withoutEnvelope(step.payload, completerFor(workspace)),
    ...(before.length > 0 && { after: { story: workspace.session, event: step.event, earlier } }),
  });
}

function Durations({ step }: { step: EventStep }): ReactNode {
  const timed = step.hooks.flatMap((run) => {
    const { label, timing } = run;
    if (!timing || !isNoticeable(timing.scripted)) return [];
    return `${label} ${hasTimedOut(run) ? "times out at" : "takes"} ${durationOf(timing.scripted)}${timing.background ? " in the background" : ""}`;
  });
  return timed.length > 0 && <p className="text-xs text-muted">As scripted, {timed.join("; ")}.</p>;
}

function EventDetails({ step, index }: { step: EventStep; index: number }): ReactNode {
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p>
          <RichText text={step.verdict.sentence} />
        </p>
        <Button size="sm" icon={SquareArrowOutUpRight} onClick={() => openAsEvent(step, index)}>
          Open as a single event
        </Button>
      </div>
      <Durations step={step} />
      <Why step={step} replyAction={<EditRepliesButton />} />
    </>
  );
}

function ActionDetails({ step }: { step: ActionStep }): ReactNode {
  return (
    <>
      {step.verdict && (
        <p>
          <RichText text={step.verdict.sentence} />
        </p>
      )}
      {step.reasons && (
        <section aria-label="Why" className="flex flex-col gap-2.5">
          <h3 className="eyebrow">Why</h3>
          <Reasons reasons={step.reasons} />
        </section>
      )}
      <Caveats caveats={step.caveats ?? []} Action={ScriptReplyButton} />
      {step.changedFiles?.map((change) => (
        <ChangedFile key={change.path} change={change} />
      ))}
    </>
  );
}

export function StepDetails({ step, index }: { step: Step; index: number }): ReactNode {
  return (
    <div className="col-span-full m-3 mt-1.5 flex flex-col gap-2 rounded-lg border bg-surface p-3 empty:hidden">
      {step.kind === "event" ? <EventDetails step={step} index={index} /> : <ActionDetails step={step} />}
    </div>
  );
}
