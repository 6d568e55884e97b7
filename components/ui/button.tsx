import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  secondary: "border border-line-strong/70 bg-raised hover:bg-sunken",
  ghost: "text-muted hover:bg-sunken hover:text-ink aria-expanded:bg-sunken aria-expanded:text-ink",
  danger: "bg-danger-soft text-danger hover:opacity-90",
};
const SIZES = { sm: "h-6 gap-1 px-2 text-xs", md: "h-8 gap-1.5 px-3 text-sm" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For links that look like buttons. */
export function buttonClass({ variant = "secondary", size = "md" }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center rounded-md font-medium whitespace-nowrap transition-colors disabled:opacity-45",
    VARIANTS[variant],
    SIZES[size],
  );
}

export interface ButtonProps extends ComponentProps<"button">, Look {
  icon?: LucideIcon;
}

export function Button({ variant, size, icon: Icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx(buttonClass({ variant, size }), className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-3.5 shrink-0" />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
  size?: "sm" | "md";
}

export function IconButton({ icon: Icon, label, size = "sm", className, ...rest }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        "inline-flex shrink-0 items-center justify-center rounded-md transition-colors disabled:opacity-35",
        VARIANTS.ghost,
        size === "sm" ? "size-6" : "size-8",
        className,
      )}
      {...rest}
    >
      <Icon aria-hidden className={size === "sm" ? "size-3.5" : "size-4"} />
    </button>
  );
}
