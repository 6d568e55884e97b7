import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";

interface FileRowProps {
  path: string;
  note?: ReactNode;
  before?: ReactNode;
  after?: ReactNode;
  startsOpen?: boolean;
  /** Drawn only while the row is open. */
  children: ReactNode;
}

export function FileRow({ path, note, before, after, startsOpen = false, children }: FileRowProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <li>
      <div className="flex min-h-8 items-center gap-1 pr-1">
        {before}
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex min-h-8 min-w-0 grow items-center gap-1.5 pl-2 -outline-offset-2"
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronRight
            aria-hidden
            className={clsx("size-3 shrink-0 text-muted transition-transform", isOpen && "rotate-90")}
          />
          <span className="min-w-0 py-1 text-left font-mono text-xs wrap-anywhere">{path}</span>
          {note}
        </button>
        {after}
      </div>
      {isOpen && <div className="border-t">{children}</div>}
    </li>
  );
}
