import clsx from "clsx";
import { Repeat } from "lucide-react";
import { Fragment, type CSSProperties, type ReactNode } from "react";
import { LOOP_LABELS, nested, type Loop, type LoopName } from "./layout";

export interface Column {
  key: string;
  loop: LoopName;
  /** A grid track. */
  width: string;
  content: ReactNode;
}

const FRAMES: Record<LoopName, string> = {
  session: "lg:top-0 lg:-inset-x-1.5 lg:rounded-t-2xl lg:pt-1.25 lg:pl-4 crowded:pt-4",
  turn: "bg-accent/3 lg:top-6.5 lg:inset-x-0 lg:rounded-t-xl crowded:top-1.25 crowded:pt-2.75",
  tool: "bg-accent/4 lg:top-11.5 lg:inset-x-0 lg:rounded-t-lg crowded:top-2.5 crowded:pt-1.5",
};

function LoopFrame({ loop: { name, before, inner, after, span } }: { loop: Loop<Column> }): ReactNode {
  const draw = ({ key, content }: Column): ReactNode => <Fragment key={key}>{content}</Fragment>;
  return (
    <div
      role="group"
      aria-label={LOOP_LABELS[name]}
      style={{ gridColumn: `span ${span}` }}
      className={clsx(
        "relative max-lg:px-2 max-lg:pt-8 max-lg:pb-2 lg:grid lg:grid-cols-subgrid",
        name !== "session" && "max-lg:mb-2",
      )}
    >
      <div
        aria-hidden
        className={clsx(
          "pointer-events-none absolute rounded-xl border border-line-strong/60 pt-2 pl-3 max-lg:inset-0 lg:bottom-0 lg:rounded-b-none lg:border-b-0 lg:mask-b-from-35%",
          name !== "session" && "lg:pt-0.5 lg:pl-2.5",
          FRAMES[name],
        )}
      >
        <span className="flex items-center gap-1.5 text-[0.6875rem]/4 font-medium whitespace-nowrap text-muted">
          <Repeat className="size-2.75" />
          {LOOP_LABELS[name]}
        </span>
      </div>
      {before.map(draw)}
      {inner && <LoopFrame loop={inner} />}
      {after.map(draw)}
    </div>
  );
}

/** Columns from left to right, inside their loops. Each leaves `lg:pt-17` for the loops' labels. A phone gets a list. */
export function Loops({ columns, className }: { columns: Column[]; className?: string }): ReactNode {
  const style: CSSProperties = { gridTemplateColumns: columns.map(({ width }) => width).join(" ") };
  return (
    <div style={style} className={clsx("lg:grid lg:min-w-min lg:px-1.5", className)}>
      <LoopFrame loop={nested(columns)} />
    </div>
  );
}
