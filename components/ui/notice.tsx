import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_FILL, TONE_TEXT } from "./tone";

const ICONS = { neutral: Info, info: Info, good: CircleCheck, warn: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof ICONS;
  /** Buttons, shown after the text. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = "neutral", actions, className, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : undefined}
      className={clsx("flex gap-2 rounded-md px-3 py-2", TONE_FILL[tone], className)}
    >
      <Icon aria-hidden className={clsx("size-3.5 shrink-0", actions ? "mt-1.25" : "mt-0.75", TONE_TEXT[tone])} />
      <div className="flex min-w-0 grow flex-wrap items-center gap-x-3 gap-y-1.5">
        <div className={clsx("min-w-0 grow basis-56 wrap-anywhere", actions && "py-0.5")}>{children}</div>
        {actions && <div className="flex flex-wrap gap-1.5">{actions}</div>}
      </div>
    </div>
  );
}

export function EmptyState({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mx-auto flex h-full max-w-sm flex-col items-center justify-center gap-1.5 p-5 text-center text-muted">
      <p className="font-medium text-ink">{title}</p>
      {children}
    </div>
  );
}
