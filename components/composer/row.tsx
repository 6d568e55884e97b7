import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { RichText } from "@/components/ui/rich-text";

/** For a control that shows once the pointer or the focus is in the form, and always where it is narrow or touched. */
export const WHEN_NEAR = "@xl:pointer-fine:not-group-focus-within/form:not-group-hover/form:invisible";

/** One clause of the rule: its first word in the margin, and its controls beside it. */
export function Row({ word, children }: { word: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={word} className="flex gap-2">
      <span aria-hidden className="w-10 shrink-0 leading-7 font-medium text-muted">
        {word}
      </span>
      <div className="flex min-w-0 grow flex-col gap-1.5">{children}</div>
    </div>
  );
}

export function Line({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex min-h-7 flex-wrap items-center gap-1.5">{children}</div>;
}

export function Word({ children }: { children: ReactNode }): ReactNode {
  return <span className="text-muted">{children}</span>;
}

export function Hint({ text }: { text: string }): ReactNode {
  return (
    <p className="text-xs text-muted">
      <RichText text={text} />
    </p>
  );
}

export function Warning({ id, text }: { id?: string; text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p id={id} role="alert" className="flex gap-1.5 text-xs text-warn">
      <TriangleAlert aria-hidden className="mt-0.5 size-3 shrink-0" />
      <span className="min-w-0">
        <RichText text={text} />
      </span>
    </p>
  );
}
