"use client";
import { useState, type ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import type { FileChange } from "@/lib/machine/types";
import { OutputText } from "./output-text";

/** A labelled line of technical detail. */
export function Detail({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[3.75rem_minmax(0,1fr)] gap-2 text-xs/4.5">
      <dt className="text-muted">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Stream({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Detail label={label}>
      {text === "" ? <span className="text-muted">empty</span> : <OutputText text={text} />}
    </Detail>
  );
}

/** Draws its content only once opened, since that can be long. */
export function LazyDisclosure({ summary, children }: { summary: string; children: () => ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Disclosure summary={summary} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      {open && children()}
    </Disclosure>
  );
}

export function ChangedFile({ change: { path, before, after } }: { change: FileChange }): ReactNode {
  const verb = before === undefined ? "Created" : after === undefined ? "Deleted" : "Changed";
  return (
    <LazyDisclosure summary={`${verb} ${path}`}>
      {() => (
        <dl className="flex flex-col gap-1 pb-1">
          {before !== undefined && <Stream label="before" text={before} />}
          {after !== undefined && <Stream label="after" text={after} />}
        </dl>
      )}
    </LazyDisclosure>
  );
}
