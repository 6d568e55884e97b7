"use client";
import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { PlaceLink } from "./place-link";

const SHOWN_AT_FIRST = 4000;

// Python's `File "x", line 3`, the shell's `x: line 3:` and Node's `x:3:9`.
const PLACE = /(File "[^"\n]+", line \d+|^[^:\n]{1,300}: (?:line )?\d+(?=:)|\/[^\n:()]{1,300}\.[cm]?[jt]s:\d+)/m;

function linked(text: string): ReactNode[] {
  return text.split(PLACE).map((part, index) => {
    const [, file, line] =
      (index % 2 === 1 && /^(?:File ")?(?:\/\/|\.\/)?(.+?)(?:", line |: line |: |:)(\d+)$/.exec(part)) || [];
    if (!file) return part;
    return (
      <PlaceLink key={index} file={file} line={Number(line)}>
        {part}
      </PlaceLink>
    );
  });
}

/** A program's output, with the lines that a traceback names as links. */
export function OutputText({ text, className }: { text: string; className?: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const cut = !whole && text.length > SHOWN_AT_FIRST;
  return (
    <div className="min-w-0">
      <pre className={clsx("font-mono text-xs/4.5 wrap-anywhere whitespace-pre-wrap", className)}>
        {linked(text.slice(0, SHOWN_AT_FIRST))}
        {cut ? "…" : text.slice(SHOWN_AT_FIRST)}
      </pre>
      {cut && (
        <Button size="sm" className="mt-1" onClick={() => setWhole(true)}>
          Show all {text.length.toLocaleString("en")} characters
        </Button>
      )}
    </div>
  );
}
