import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { TONE_FILL, TONE_TEXT } from "@/components/ui/tone";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import type { EventName } from "@/lib/claude/protocol/events";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import { isStoppedAt, railAt, type Lighting } from "./lighting";

/** An event's mark: hollow, filled once it has fired, or its verdict's own icon. */
export function Dot({ verdict, isLit }: { verdict?: VerdictKind; isLit?: boolean }): ReactNode {
  if (verdict && verdict !== "never-started") {
    const { icon: Icon, label, tone } = VERDICT_LOOK[verdict];
    return (
      <Icon role="img" aria-label={label} strokeWidth={2.5} className={clsx("size-3 shrink-0", TONE_TEXT[tone])} />
    );
  }
  return (
    <span
      {...(verdict && { role: "img", "aria-label": "Fired" })}
      className={clsx(
        "m-0.5 size-2 shrink-0 rounded-full border-[1.5px]",
        verdict ? "border-accent bg-accent" : isLit ? "border-accent" : "border-muted/70",
      )}
    />
  );
}

interface StationProps {
  event: EventName;
  run: Lighting;
  isMarked: boolean;
  /** Its place from the left, by which the run arrives later. */
  position: number;
  /** The event's name, and whatever goes with it. */
  children: ReactNode;
}

const RAIL = "absolute top-1/2 -mt-px h-0.5 max-lg:hidden";

/** An event on its stretch of the rail. */
export function Station({ event, run, isMarked, position, children }: StationProps): ReactNode {
  const place = railAt(event, run);
  const verdict = run.verdicts.get(event);
  const isStop = isStoppedAt(event, run);
  const tone = verdict && verdict !== "never-started" ? VERDICT_LOOK[verdict].tone : undefined;
  // A new key plays the journey again.
  const journey = run.isPaused ? "paused" : `${run.current} ${run.current && run.verdicts.get(run.current)}`;
  return (
    <div
      style={{ "--stop": run.isPaused ? 0 : position } as CSSProperties}
      data-stopped={isStop || undefined}
      className="relative flex h-6.5 items-center lg:-mx-2 lg:px-2 crowded:-mx-1.25 crowded:px-1.25"
    >
      <span
        className={clsx(
          RAIL,
          "inset-x-0",
          place === "cut" || isStop ? "border-t-2 border-dotted border-line-strong" : "bg-line-strong/70",
        )}
      />
      {(place === "passed" || place === "reached") && (
        <span
          key={journey}
          className={clsx(
            RAIL,
            "left-0 origin-left from-accent motion-safe:animate-travel",
            isStop ? "w-4 bg-accent" : place === "passed" ? "right-0 bg-accent" : "right-0 bg-linear-to-r from-60%",
          )}
        />
      )}
      <div className="relative flex min-w-0 rounded-full bg-raised">
        <div
          className={clsx(
            "flex h-6.5 min-w-0 items-center rounded-full border pl-1.5 text-xs font-medium shadow-xs",
            tone && [TONE_FILL[tone], TONE_TEXT[tone], "border-current/50"],
            !tone && (isMarked || verdict ? "border-accent bg-accent-soft text-accent" : "border-line-strong/80"),
          )}
        >
          <Dot verdict={verdict} isLit={isMarked || place === "passed"} />
          {children}
        </div>
      </div>
      {isStop && (
        <span
          key={`stop ${journey}`}
          className="relative flex shrink-0 items-center motion-safe:animate-arrive max-lg:hidden"
        >
          <span className="h-0.5 w-2 bg-danger" />
          <span className="h-4 w-0.75 rounded-full bg-danger" />
        </span>
      )}
    </div>
  );
}
