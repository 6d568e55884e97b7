import clsx from "clsx";
import { ChevronsUpDown, Plus } from "lucide-react";
import { useState, type DragEvent, type ReactNode } from "react";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { IconButton } from "@/components/ui/button";
import { TONE_FILL, TONE_TEXT } from "@/components/ui/tone";
import { EVENTS, type EventName } from "@/lib/claude/protocol/events";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import * as actions from "@/components/store/hook-actions";
import { HOOK_DRAG_TYPE } from "./hook-card";
import { railAt, type Lighting } from "./lighting";
import { Rail } from "./rail";

function Node({ verdict }: { verdict: VerdictKind | undefined }): ReactNode {
  if (verdict === undefined || verdict === "never-started") {
    return (
      <span
        {...(verdict && { role: "img", "aria-label": "Fired" })}
        className={clsx(
          "absolute top-2 left-9.75 size-2.5 rounded-full border-2",
          verdict ? "border-accent bg-accent" : "border-line-strong bg-canvas",
        )}
      />
    );
  }
  const { icon: Icon, label, tone } = VERDICT_LOOK[verdict];
  return (
    <span
      role="img"
      aria-label={label}
      className={clsx(
        "absolute top-1 left-8.75 grid size-4.5 place-items-center rounded-full ring ring-current",
        TONE_FILL[tone],
        TONE_TEXT[tone],
      )}
    >
      <Icon className="size-3" strokeWidth={2.5} />
    </span>
  );
}

interface EventRowProps {
  event: EventName;
  lighting: Lighting;
  /** Its hooks' cards. */
  children: ReactNode[];
}

export function EventRow({ event, lighting, children }: EventRowProps): ReactNode {
  const { when, blocks } = EVENTS[event];
  const [hovered, setHovered] = useState(false);

  function onDragOver(drag: DragEvent): void {
    if (!drag.dataTransfer.types.includes(HOOK_DRAG_TYPE)) return;
    drag.preventDefault();
    setHovered(true);
  }

  function onDrop(drag: DragEvent): void {
    setHovered(false);
    const dragged = drag.dataTransfer.getData(HOOK_DRAG_TYPE);
    if (dragged) actions.move(JSON.parse(dragged), event);
  }

  return (
    <div
      role="group"
      aria-label={event}
      data-event={event}
      {...{ onDragOver, onDrop }}
      onDragLeave={() => setHovered(false)}
      className={clsx("relative pr-2 pb-1.5 pl-14.5", hovered && "bg-accent-soft")}
    >
      <Rail state={railAt(event, lighting)} />
      <Node verdict={lighting.verdicts.get(event)} />
      <div className="relative flex flex-wrap items-center gap-x-1.5 py-px pr-6">
        <button
          type="button"
          title={`Try ${event}`}
          aria-current={lighting.current === event ? "step" : undefined}
          onClick={() => actions.tryEvent(event)}
          className="h-6 min-w-0 truncate rounded text-left font-medium hover:text-accent aria-[current]:text-accent"
        >
          {event}
        </button>
        <span
          title={blocks ?? undefined}
          className={blocks ? "my-0.5 shrink-0 rounded-sm border px-1 text-[0.625rem]/3.5 text-muted" : "sr-only"}
        >
          {blocks ? "can block" : "cannot block"}
        </span>
        <IconButton
          icon={Plus}
          label={`Add a hook to ${event}`}
          className="absolute top-px right-0"
          onClick={() => actions.add(event)}
        />
      </div>
      <p className="-mt-0.5 text-xs text-muted">{when}</p>
      {children.length > 0 && <ul className="mt-1.5 mb-0.5 flex flex-col gap-1">{children}</ul>}
    </div>
  );
}

export function FoldRow({
  events,
  lighting,
  onOpen,
}: {
  events: EventName[];
  lighting: Lighting;
  onOpen: () => void;
}): ReactNode {
  const passed = events.some((event) => railAt(event, lighting) === "passed");
  return (
    <div className="relative -mt-1.5 pr-2 pl-14">
      <Rail state={passed ? "passed" : "ahead"} />
      <button
        type="button"
        onClick={onOpen}
        title={events.join(", ")}
        className="flex h-6 items-center gap-1 rounded pr-1 text-[0.6875rem] text-muted hover:text-ink"
      >
        <ChevronsUpDown aria-hidden className="size-3 shrink-0" />
        {events.length} more<span className="sr-only">: {events.join(", ")}</span>
      </button>
    </div>
  );
}
