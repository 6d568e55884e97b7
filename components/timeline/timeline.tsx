"use client";
import clsx from "clsx";
import { BookOpen, ChevronsDownUp, ChevronsUpDown, Maximize2, Minimize2 } from "lucide-react";
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { lightingOf } from "@/components/lifecycle/lighting";
import { useNotices } from "@/components/store/notices";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { Button, IconButton } from "@/components/ui/button";
import { onDemand } from "@/components/ui/on-demand";
import { EVENT_NAMES, type EventName } from "@/lib/claude/protocol/events";
import { Band } from "./band";
import { DROP_ON_EVENTS } from "./drag";
import { Strays } from "./event-controls";
import { useFolding } from "./use-folding";
import { useHooks } from "./use-hooks";

const LifecycleMap = onDemand(async () => (await import("./map/lifecycle-map")).LifecycleMap);
const RecipeShelf = onDemand(async () => (await import("./recipe-shelf")).RecipeShelf);

/** The lifecycle: a band across the top, or the map that fills the window. */
export function Timeline({ className }: { className?: string }): ReactNode {
  const root = useRef<HTMLElement>(null);
  const mapButton = useRef<HTMLButtonElement>(null);
  const shelfButton = useRef<HTMLButtonElement>(null);
  const showsMap = usePlayground((state) => state.showsMap);
  const showMap = usePlayground((state) => state.showMap);
  const selection = usePlayground((state) => state.selection);
  const isNew = useNotices(({ welcome }) => welcome !== undefined);
  const [showsShelf, setShowsShelf] = useState(false);
  const [marked, setMarked] = useState<readonly EventName[]>([]);
  const trace = useRun((state) => state.trace);
  const stepIndex = useRun((state) => state.stepIndex);
  // The run behind the history is not on show, so it lights nothing.
  const showsHistory = usePlayground((state) => state.showsHistory);
  const run = useMemo(() => lightingOf(showsHistory ? undefined : trace, stepIndex), [showsHistory, trace, stepIndex]);
  const hooks = useHooks(run);
  const { isFolded, toggle } = useFolding(hooks);
  const isTight = toggle !== undefined && !showsMap;

  useEffect(() => {
    const current = root.current?.querySelector(`[aria-current=${stepIndex === undefined ? "true" : "step"}]`);
    current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [stepIndex, selection]);

  function closeShelf(): void {
    setShowsShelf(false);
    setMarked([]);
    shelfButton.current?.focus();
  }

  function closeOnEscape({ key, target }: KeyboardEvent): void {
    if (key !== "Escape" || (target instanceof Element && target.closest("dialog, [role=menu]"))) return;
    if (showsShelf) return closeShelf();
    if (showsMap) mapButton.current?.focus();
    showMap(false);
  }

  return (
    <nav
      ref={root}
      aria-label="Lifecycle"
      {...DROP_ON_EVENTS}
      onKeyDown={closeOnEscape}
      className={clsx(
        "relative flex min-h-0 flex-col bg-canvas max-lg:grow",
        showsMap ? "grow" : "lg:shrink-0 lg:border-b",
        className,
      )}
    >
      <div
        className={clsx(
          "z-20 flex shrink-0 justify-end gap-0.5 max-lg:px-2 max-lg:pt-2 lg:absolute lg:right-4",
          showsMap ? "lg:top-3" : "lg:top-2.25",
          // There the loops pass behind it.
          isTight && "lg:top-4.5! lg:rounded-lg lg:border lg:bg-raised lg:shadow-xs",
        )}
      >
        <Button
          ref={shelfButton}
          size="sm"
          variant="ghost"
          icon={BookOpen}
          aria-expanded={showsShelf}
          onClick={() => (showsShelf ? closeShelf() : setShowsShelf(true))}
        >
          Add a recipe
        </Button>
        <Button
          ref={mapButton}
          size="sm"
          variant={showsMap ? "secondary" : "ghost"}
          icon={showsMap ? Minimize2 : Maximize2}
          title={showsMap ? undefined : `All ${EVENT_NAMES.length} events, and every hook`}
          onClick={() => showMap(!showsMap)}
        >
          {showsMap ? "Close the map" : "Map"}
        </Button>
        {isTight && (
          <IconButton
            icon={isFolded ? ChevronsUpDown : ChevronsDownUp}
            label={isFolded ? "Unfold the hooks" : "Fold the hooks into one row"}
            className="max-lg:hidden"
            onClick={toggle}
          />
        )}
      </div>
      {isNew && !showsMap && !isTight && (
        <p className="absolute inset-x-60 top-2.75 z-10 text-center text-muted max-xl:hidden">
          <b className="font-semibold text-ink">Build and test Claude Code hooks.</b> Change the rule below, watch the
          verdict, then export. Or import your own.
        </p>
      )}
      {showsShelf && <RecipeShelf isOverMap={showsMap} onPoint={setMarked} onClose={closeShelf} />}
      <div
        className={clsx(
          "flex min-h-0 grow flex-col",
          !showsMap && "px-2 pt-2 *:shrink-0 max-lg:overflow-y-auto max-lg:pb-2",
        )}
      >
        {showsMap ? <LifecycleMap {...{ hooks, run, marked }} /> : <Band {...{ hooks, run, marked, isFolded }} />}
      </div>
      <Strays hooks={hooks} />
    </nav>
  );
}
