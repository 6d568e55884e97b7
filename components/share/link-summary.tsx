import clsx from "clsx";
import { Link2, Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button, IconButton } from "@/components/ui/button";
import { useSmallScreen } from "@/components/ui/use-small-screen";
import type { KeptIntent, Link } from "@/lib/workspace/link";
import { keepLink, leaveLink } from "./open-link";
import { SummaryFacts } from "./summary-facts";
import { SummaryHooks } from "./summary-hooks";

/** What a shared link holds, above the playground that is already running it. */
export function LinkSummary({ link: { workspace, note } }: { link: Link }): ReactNode {
  const [isKeeping, setIsKeeping] = useState(false);
  const showsPanel = usePlayground(({ showsChecks }) => showsChecks === true);
  // One line, since there is no room for both.
  const isBrief = useSmallScreen() && showsPanel;

  function keep(intent: KeptIntent): void {
    setIsKeeping(true);
    // Opening goes on from what the reader has tried. Adding brings the sender's own example.
    const chosen = intent === "open" ? usePlayground.getState().saved : workspace;
    void keepLink(chosen, intent).finally(() => setIsKeeping(false));
  }

  return (
    <section
      aria-label="Shared with you"
      className={clsx(
        "relative max-h-[46dvh] shrink-0 gap-x-8 gap-y-2.5 overflow-y-auto border-b border-accent/25 bg-accent-soft px-4 lg:pr-12 lg:pl-5",
        isBrief
          ? "flex flex-wrap items-center justify-between py-1.5 lg:flex-nowrap"
          : "grid py-3 lg:grid-cols-[minmax(0,4fr)_minmax(0,5fr)_minmax(0,3fr)] lg:grid-rows-[1fr_auto] lg:tall:py-4",
      )}
    >
      <div className={clsx("min-w-0 max-lg:pr-7", isBrief && "flex items-center gap-3")}>
        <p className="eyebrow flex shrink-0 items-center gap-1.5 text-accent">
          <Link2 aria-hidden className="size-3.5" />
          Shared with you
        </p>
        <h2
          className={clsx(
            "font-semibold tracking-tight wrap-anywhere",
            isBrief ? "truncate text-base" : "line-clamp-2 text-lg lg:text-xl",
          )}
        >
          {workspace.name}
        </h2>
        {note && !isBrief && (
          <p tabIndex={0} className="mt-0.5 max-h-15 overflow-y-auto rounded-xs wrap-anywhere whitespace-pre-line">
            {note}
          </p>
        )}
      </div>
      <div className="flex shrink-0 flex-wrap items-center gap-2 lg:row-start-2">
        <Button variant="primary" icon={Plus} disabled={isKeeping} onClick={() => keep("add")}>
          Add to my hooks
        </Button>
        <Button disabled={isKeeping} title="As a workspace of its own" onClick={() => keep("open")}>
          Open
        </Button>
        <span className="text-xs text-muted">Nothing is saved yet.</span>
      </div>
      <SummaryHooks workspace={workspace} className={isBrief ? "hidden" : "lg:row-span-2"} />
      <SummaryFacts workspace={workspace} className={isBrief ? "hidden!" : "lg:row-span-2"} />
      <IconButton icon={X} label="Leave without saving" className="absolute top-2.5 right-3" onClick={leaveLink} />
    </section>
  );
}
