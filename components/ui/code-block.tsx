import clsx from "clsx";
import type { ReactNode } from "react";
import { CopyButton } from "./copy-button";

interface CodeBlockProps {
  code: string;
  /** A file name or caption. With one, the block gets a header and a Copy button. */
  title?: string;
  /** Counted from 1. */
  markedLines?: number[];
  /** Applied to the scrolling text, as in `max-h-64`. */
  className?: string;
}

/** Static code, readable without any script. */
export function CodeBlock({ code, title, markedLines = [], className }: CodeBlockProps): ReactNode {
  const lines = code.replace(/\n$/, "").split("\n");
  return (
    <div className="min-w-0 overflow-hidden rounded-lg border bg-surface">
      {title && (
        <div className="flex h-8 items-center justify-between gap-2 border-b bg-canvas pr-1 pl-3">
          <span className="truncate font-mono text-xs text-muted">{title}</span>
          <CopyButton size="sm" variant="ghost" text={code} aria-label={`Copy ${title}`} />
        </div>
      )}
      <pre tabIndex={0} className={clsx("overflow-auto py-2 font-mono text-xs/5 -outline-offset-2", className)}>
        <code className="block w-max min-w-full">
          {lines.map((line, index) => (
            <span
              key={index}
              className={clsx(
                "block px-3",
                markedLines.includes(index + 1) && "bg-accent-soft",
                /^\s*(#|\/\/)/.test(line) && "text-muted",
              )}
            >
              {line}
              {"\n"}
            </span>
          ))}
        </code>
      </pre>
    </div>
  );
}
