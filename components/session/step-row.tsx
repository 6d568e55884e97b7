import clsx from "clsx";
import { SquareArrowOutUpRight } from "lucide-react";
import { memo, useEffect, useRef, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Caveats } from "@/components/results/caveats";
import { ScriptReplyButton } from "@/components/results/script-reply-button";
import { ChangedFile } from "@/components/results/details";
import { EditRepliesButton } from "@/components/results/live-verdict";
import { MessageText } from "@/components/results/messages";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { Why } from "@/components/results/why";
import { withoutEnvelope } from "@/components/ui/payload-text";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import type { EventStep, Message, Step } from "@/lib/claude/session/trace";
import { pauseOn } from "./transport";

function openAsEvent({ payload }: EventStep): void {
  const { workspace, tryScenario } = usePlayground.getState();
  tryScenario({ kind: "event", payload: withoutEnvelope(payload, workspace.environment) });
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
      {step.hooks.length > 0 && <Why step={step} replyAction={<EditRepliesButton />} />}
    </div>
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
  const ran = isEvent && step.verdict.kind !== "never-started";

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
          place === "ahead" || (isEvent && !ran) ? "text-muted" : "font-medium",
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
        {ran && place !== "ahead" && <VerdictBadge kind={step.verdict.kind} />}
      </button>
      {place !== "ahead" && step.messages.length > 0 && (
        <div className="grid grid-cols-2 items-start gap-1.5 pb-1">
          <Column reader="terminal" messages={step.messages.filter(({ to }) => to === "user")} />
          <Column reader="claude" messages={step.messages.filter(({ to }) => to !== "user")} />
        </div>
      )}
      {place === "current" &&
        (isEvent ? (
          <EventDetails step={step} />
        ) : (
          <>
            <Caveats caveats={step.caveats ?? []} Action={ScriptReplyButton} />
            {step.changedFiles?.map((change) => (
              <ChangedFile key={change.path} change={change} />
            ))}
          </>
        ))}
    </li>
  );
});
