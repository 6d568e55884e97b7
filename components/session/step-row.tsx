import clsx from "clsx";
import { memo, useEffect, type ReactNode } from "react";
import { MessageText } from "@/components/results/messages";
import { Badge } from "@/components/ui/badge";
import { RichText } from "@/components/ui/rich-text";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { durationOf, isNoticeable } from "@/lib/check/waterfall/duration";
import type { Message, Step } from "@/lib/claude/session/trace";
import { pauseOn } from "./playback";
import { StepDetails } from "./step-details";
import { useNearView } from "./use-near-view";

/** Where the playhead is, seen from a step. */
export type Place = "played" | "passing" | "paused" | "ahead";

export const STEP_COLUMNS = "grid grid-cols-2 @2xl/steps:grid-cols-[minmax(0,4fr)_minmax(0,5fr)_minmax(0,5fr)]";
const ROW_HEIGHT = 24;
/** The sticky heading, and one row of what came before. */
const ROOM_ABOVE = 52;

function Column({
  reader,
  messages,
  isLit,
}: {
  reader: "terminal" | "claude";
  messages: Message[];
  isLit: boolean;
}): ReactNode {
  return (
    <div
      data-reader={reader}
      className={clsx(
        "flex min-w-0 flex-col gap-1 px-3",
        messages.length > 0 && "py-0.75",
        reader === "terminal" && !isLit && (messages.length > 0 ? "bg-canvas" : "@2xl/steps:bg-canvas"),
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

interface StepProps {
  step: Step;
  index: number;
  place: Place;
}

function StepCells({ step, index, place }: StepProps): ReactNode {
  const isEvent = step.kind === "event";
  const isCurrent = place === "paused" || place === "passing";
  const kind = step.verdict?.kind === "never-started" ? undefined : step.verdict?.kind;
  const messages = place === "ahead" ? [] : step.messages;
  const { scripted } = step.timing;
  return (
    <>
      <button
        type="button"
        aria-current={isCurrent ? "step" : undefined}
        title={step.summary}
        onClick={() => pauseOn(place === "paused" ? undefined : index)}
        className={clsx(
          "col-span-2 flex h-6 items-center gap-1.5 px-3 text-left text-xs -outline-offset-2 hover:text-accent @2xl/steps:col-span-1",
          place === "ahead" || (isEvent && !kind) ? "text-muted" : "font-medium",
        )}
      >
        <span
          aria-hidden
          className={clsx(
            "size-1.5 shrink-0 rounded-full",
            isEvent && (kind && place !== "ahead" ? "bg-accent" : "bg-line-strong"),
          )}
        />
        {step.inSubagent && <Badge>subagent</Badge>}
        <span className="min-w-0 grow truncate">
          <RichText text={step.summary} />
        </span>
        {isNoticeable(scripted) && (
          <span className="shrink-0 font-normal text-muted tabular-nums"> {durationOf(scripted)}</span>
        )}
        {kind && place !== "ahead" && <VerdictBadge kind={kind} />}
      </button>
      <Column reader="terminal" isLit={isCurrent} messages={messages.filter(({ to }) => to === "user")} />
      <Column reader="claude" isLit={isCurrent} messages={messages.filter(({ to }) => to !== "user")} />
      {place === "paused" && <StepDetails step={step} index={index} />}
    </>
  );
}

/** Scrolls the list alone, so that the waterfall stays under the pointer. */
function reveal(row: HTMLElement, isOpen: boolean): void {
  const list = row.closest("[data-long-list]");
  if (!list) return;
  const showsStart = row.offsetTop - ROOM_ABOVE;
  const showsEnd = row.offsetTop + row.offsetHeight + (isOpen ? 0 : ROW_HEIGHT) - list.clientHeight;
  list.scrollTo({ top: Math.min(showsStart, Math.max(list.scrollTop, showsEnd)) });
}

export const StepRow = memo(function StepRow({
  isInShortList,
  ...props
}: StepProps & { isInShortList: boolean }): ReactNode {
  const { step, index, place } = props;
  const isCurrent = place === "paused" || place === "passing";
  const { ref, isDrawn, height } = useNearView<HTMLLIElement>(isInShortList || isCurrent, ROW_HEIGHT);

  useEffect(() => {
    if (isCurrent && ref.current) reveal(ref.current, place === "paused");
  }, [ref, isCurrent, place]);

  return (
    <li
      ref={ref}
      data-fired={step.kind === "event" ? step.event : undefined}
      data-step={step.kind}
      style={{ height }}
      className={clsx(
        STEP_COLUMNS,
        isCurrent && "bg-accent-soft/60 shadow-[inset_2px_0_var(--color-accent)]",
        step.kind === "prompt" && index > 0 && "border-t",
      )}
    >
      {isDrawn && <StepCells {...props} />}
    </li>
  );
});
