import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export function Disclosure({
  summary,
  className,
  children,
  ...rest
}: ComponentProps<"details"> & { summary: ReactNode }): ReactNode {
  return (
    <details className={clsx("min-w-0 [&[open]>summary>svg]:rotate-90", className)} {...rest}>
      <summary className="flex min-h-6 list-none items-center gap-1 rounded text-xs font-medium text-muted hover:text-ink">
        <ChevronRight aria-hidden className="size-3 shrink-0 transition-transform" />
        {summary}
      </summary>
      <div className="pt-1.5">{children}</div>
    </details>
  );
}
