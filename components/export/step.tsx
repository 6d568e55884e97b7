import type { ReactNode } from "react";

interface StepProps {
  number: number;
  title: ReactNode;
  /** Shown at the far end of the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Step({ number, title, aside, children }: StepProps): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-2">
      <div className="flex min-h-7 flex-wrap items-center gap-2">
        <span
          aria-hidden
          className="flex size-5 shrink-0 items-center justify-center rounded-full bg-accent-soft text-xs font-semibold text-accent"
        >
          {number}
        </span>
        <h3 className="grow basis-32 font-medium">{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}
