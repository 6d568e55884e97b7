import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { TONE_FILL, TONE_TEXT, type Tone } from "./tone";

interface BadgeProps extends ComponentProps<"span"> {
  tone?: Tone;
  icon?: LucideIcon;
}

export function Badge({ tone = "neutral", icon: Icon, className, children, ...rest }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 rounded px-1.5 font-sans text-[0.6875rem] font-medium whitespace-nowrap tabular-nums",
        TONE_FILL[tone],
        TONE_TEXT[tone],
        className,
      )}
      {...rest}
    >
      {Icon && <Icon aria-hidden className="size-3" />}
      {children}
    </span>
  );
}
