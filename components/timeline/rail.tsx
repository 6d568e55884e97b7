import clsx from "clsx";
import { ChevronUp } from "lucide-react";
import type { ReactNode } from "react";
import type { LoopName } from "./layout";

/** The stretch of the main rail beside one row. A `reached` row is lit as far as its node. */
export function Rail({ state }: { state: "passed" | "reached" | "ahead" }): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx("absolute inset-y-0 left-10.75 w-0.5", state === "passed" ? "bg-accent" : "bg-line-strong/70")}
    >
      {state === "reached" && <span className="block h-3.5 bg-accent" />}
    </span>
  );
}

const LOOPS: Record<LoopName, { label: string; track: string }> = {
  session: { label: "Each session", track: "left-2 w-9 rounded-l-2xl" },
  turn: { label: "Each prompt", track: "left-4.5 w-6.5 rounded-l-xl" },
  tool: { label: "Each tool call", track: "left-7 w-4 rounded-l-lg" },
};

interface LoopFrameProps {
  name: LoopName;
  entered: boolean;
  left: boolean;
  children: ReactNode;
}

/** A loop: its track leaves the rail at the bottom and climbs back to the top. */
export function LoopFrame({ name, entered, left, children }: LoopFrameProps): ReactNode {
  const { label, track } = LOOPS[name];
  return (
    <div role="group" aria-label={label} className="relative">
      <span
        aria-hidden
        className={clsx(
          "absolute top-3.25 bottom-1 border-y border-l",
          track,
          entered && !left ? "border-accent/55 text-accent" : "border-line-strong text-muted",
        )}
      >
        <ChevronUp className="absolute top-5 -left-[6.5px] size-3" />
      </span>
      <div aria-hidden className="relative flex h-6.75 items-center gap-2 pr-3 pl-14.5">
        <Rail state={entered ? "passed" : "ahead"} />
        <span className="eyebrow text-[0.625rem]">{label}</span>
        <span className="h-px grow bg-line" />
      </div>
      {children}
      <div className="relative h-2.5">
        <Rail state={left ? "passed" : "ahead"} />
      </div>
    </div>
  );
}
