import clsx from "clsx";
import { SquareArrowOutUpRight } from "lucide-react";
import { memo, useEffect, useRef, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Caveats } from "@/components/results/caveats";
import { ScriptReplyButton } from "@/components/results/script-reply-button";
import { ChangedFile } from "@/components/results/details";
import { EditRepliesButton } from "@/components/results/live-verdict";
import { MessageText } from "@/components/results/messages";
import { Reasons } from "@/components/results/reasons";
import { useRun } from "@/components/store/run";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { Why } from "@/components/results/why";
import { withoutEnvelope } from "@/components/ui/payload-text";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import type { ActionStep, EventStep, Message, Step } from "@/lib/claude/session/trace";
import { pauseOn } from "./transport";

function openAsEvent(step: EventStep): void {
  const { workspace, tryScenario } = usePlayground.getState();
  const steps = useRun.getState().trace?.steps ?? [];
  const before = steps.slice(0, steps.indexOf(step));
  const earlier = before.filter((other) => other.kind === "event" && other.event === step.event).length;
  tryScenario({
    kind: "event",
    payload: withoutEnvelope(step.payload, workspace.environment),
    ...(before.length > 0 && { after: { story: workspace.session, event: step.event, earlier } }),
  });
}

function Column({ reader, messages }: { reader: "terminal" | "claude"; messages: Message[] }): ReactNode {
  return (
    <div
      data-reader={reader}
      className={clsx(
        "flex min-w-0 flex-col gap-1 rounded [&_pre]:text-[0.6875rem]/4",
        messages.length > 0 && "bg-sunken px-2 py-1.5",
      )}
    >
      {messages.length > 0 && (
        <span className="sr-only">{reader === "terminal" ? "The terminal shows:" : "Claude is told:"}</span>
      )}
      {messages.map((message, index) => (
        <MessageText key={index} message={message} />
      ))}
    </div>
  );
}

function EventDetails({ step }: { step: EventStep }): ReactNode {
  return (
    <div className="flex flex-col gap-2 pt-1">
      <p>
        <RichText text={step.verdict.sentence} />
      </p>
      <Button size="sm" icon={SquareArrowOutUpRight} className="self-start" onClick={() => openAsEvent(step)}>
        Open as a single event
      </Button>
      <Why step={step} replyAction={<EditRepliesButton />} />
    </div>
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
        <section aria-label="Why" className="flex flex-col gap-2.5 pt-1">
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

interface StepRowProps {
  step: Step;
  index: number;
  place: "played" | "current" | "ahead";
}

export const StepRow = memo(function StepRow({ step, index, place }: StepRowProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  const isEvent = step.kind === "event";
  const kind = step.verdict?.kind === "never-started" ? undefined : step.verdict?.kind;

  useEffect(() => {
    if (place === "current") row.current?.scrollIntoView({ block: "nearest" });
  }, [place]);

  return (
    <li
      ref={row}
      data-fired={isEvent ? step.event : undefined}
      data-step={step.kind}
      className={clsx(
        "flex scroll-mt-20 flex-col gap-1 border-l-2 px-3",
        place === "current" ? "border-accent bg-accent-soft/35 pt-0.5 pb-2" : "border-transparent py-px",
      )}
    >
      <button
        type="button"
        aria-current={place === "current" ? "step" : undefined}
        onClick={() => pauseOn(place === "current" ? undefined : index)}
        className={clsx(
          "flex min-h-6 items-center gap-1.5 rounded text-left text-xs hover:text-accent",
          place === "ahead" || (isEvent && !kind) ? "text-muted" : "font-medium",
        )}
      >
        <span
          aria-hidden
          className={clsx(
            "size-1.5 shrink-0",
            isEvent && "rounded-full",
            isEvent && (place === "ahead" ? "bg-line-strong" : "bg-accent"),
          )}
        />
        {step.inSubagent && <Badge>subagent</Badge>}
        <span className="min-w-0 grow truncate">
          <RichText text={step.summary} />
        </span>
        {kind && place !== "ahead" && <VerdictBadge kind={kind} />}
      </button>
      {place !== "ahead" && step.messages.length > 0 && (
        <div className="grid grid-cols-2 items-start gap-1.5 pb-1">
          <Column reader="terminal" messages={step.messages.filter(({ to }) => to === "user")} />
          <Column reader="claude" messages={step.messages.filter(({ to }) => to !== "user")} />
        </div>
      )}
      {place === "current" && (isEvent ? <EventDetails step={step} /> : <ActionDetails step={step} />)}
    </li>
  );
});
