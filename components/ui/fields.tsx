import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const CONTROL =
  "min-w-0 rounded-md border border-line-strong/70 bg-surface text-ink placeholder:text-muted/80 hover:border-line-strong focus-visible:-outline-offset-1 disabled:opacity-55 aria-invalid:border-danger";
const VERBATIM = { spellCheck: false, autoCapitalize: "off", autoCorrect: "off", autoComplete: "off" } as const;

interface Mono {
  /** For commands, paths and other code. */
  mono?: boolean;
}

export function Input({ mono, className, ...rest }: ComponentProps<"input"> & Mono): ReactNode {
  return (
    <input {...VERBATIM} className={clsx(CONTROL, "h-7 px-2", mono && "font-mono text-xs", className)} {...rest} />
  );
}

/** Grows with its text where the browser can; bound it with `min-h-*` and `max-h-*`. */
export function TextArea({ mono, className, ...rest }: ComponentProps<"textarea"> & Mono): ReactNode {
  return (
    <textarea
      {...VERBATIM}
      className={clsx(
        CONTROL,
        "field-sizing-content px-2 py-1 supports-[field-sizing:content]:resize-none",
        mono && "font-mono text-xs/4.5",
        className,
      )}
      {...rest}
    />
  );
}

export function Select({ mono, className, ...rest }: ComponentProps<"select"> & Mono): ReactNode {
  return (
    <span className={clsx("relative inline-flex max-w-full min-w-0", className)}>
      <select
        className={clsx(
          CONTROL,
          "field-sizing-content h-7 w-full appearance-none truncate pr-6 pl-2",
          mono && "font-mono text-xs",
        )}
        {...rest}
      />
      <ChevronDown aria-hidden className="pointer-events-none absolute top-2 right-1.5 size-3 text-muted" />
    </span>
  );
}

export function Checkbox({ label, className, ...rest }: ComponentProps<"input"> & { label: ReactNode }): ReactNode {
  return (
    <label className={clsx("inline-flex min-h-6 items-center gap-2", className)}>
      <input type="checkbox" className="size-3.5 shrink-0 accent-accent" {...rest} />
      <span>{label}</span>
    </label>
  );
}

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  className?: string;
  children: ReactNode;
}

/** Labels the one control inside it. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label className="flex min-w-0 flex-col gap-1">
        <span className="text-xs font-medium text-muted">{label}</span>
        {children}
      </label>
      {hint && <p className="text-xs text-muted">{hint}</p>}
      {error && (
        <p role="alert" className="text-xs text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
