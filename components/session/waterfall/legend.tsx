import clsx from "clsx";
import type { ReactNode } from "react";
import { FILLS } from "./bar";

const KEYS = [
  {
    fill: FILLS.scripted,
    name: "Scripted",
    means: "A duration that you set, a sleep or a timeout, drawn to scale. Nothing here is measured.",
  },
  {
    fill: FILLS.standIn,
    name: "Stand-in",
    means: "Its real duration is not known. It gets room and a moment on the clock, and is never counted.",
  },
];

export function Legend({ className }: { className: string }): ReactNode {
  return (
    <p className={clsx("relative flex items-center gap-3 whitespace-nowrap text-muted", className)}>
      {KEYS.map(({ fill, name, means }) => (
        <span key={name} title={means} className="flex cursor-help items-center gap-1.5">
          <span aria-hidden className={clsx("h-2.5 w-4 rounded-xs", fill)} />
          {name} time
          <span className="sr-only">: {means}</span>
        </span>
      ))}
    </p>
  );
}
