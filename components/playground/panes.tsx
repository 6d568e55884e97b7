import clsx from "clsx";
import { CirclePlay, GitCommitVertical, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { Composer } from "@/components/composer/composer";
import { NoHook } from "@/components/composer/no-hook";
import { EditorPane } from "@/components/editor/editor-pane";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { TryPane, useFillsWidth } from "./try-pane";
import { BottomPane, useChecksAreOpen } from "./bottom-pane";
import { Timeline } from "@/components/timeline/timeline";
import { useSharedLink } from "@/components/store/notices";
import { useRun } from "@/components/store/run";
import { SidePane } from "./side-pane";
import { usePlayground, type Pane } from "@/components/store/playground";

const PHONE_TABS = [
  { pane: "hooks", label: "Lifecycle", icon: GitCommitVertical },
  { pane: "edit", label: "Edit", icon: PencilLine },
  { pane: "try", label: "Try it", icon: CirclePlay },
] as const;

function PhoneTabs({ current }: { current: Pane }): ReactNode {
  const verdict = useRun(({ trace }) => trace?.verdict.kind);
  return (
    <nav aria-label="Panes" className="grid shrink-0 grid-cols-3 border-t bg-surface lg:hidden">
      {PHONE_TABS.map(({ pane, label, icon: Icon }) => (
        <button
          key={pane}
          type="button"
          aria-current={pane === current}
          onClick={() => usePlayground.setState({ pane, showsMap: false })}
          className="flex h-13 flex-col items-center justify-center text-xs font-medium text-muted -outline-offset-2 aria-[current=true]:text-accent"
        >
          <span aria-hidden className="flex h-5 items-center">
            {pane === "try" && current !== "try" && verdict ? (
              <VerdictBadge kind={verdict} />
            ) : (
              <Icon className="size-4" />
            )}
          </span>
          {label}
        </button>
      ))}
    </nav>
  );
}

// Made once, so that switching panes redraws none of them.
const TRY = <TryPane />;
const COMPOSER = <Composer />;
const EDITOR = <EditorPane />;
const CHECKS = <BottomPane />;

/** The hook's form, its script and the checks. On a tall screen the script keeps 15 lines, until a panel or a summary is opened. */
function HookPane({ className }: { className: string }): ReactNode {
  const showsChecks = useChecksAreOpen();
  const isShortOfRoom = useSharedLink(({ link }) => link !== undefined) || showsChecks;
  const hasFiles = usePlayground(({ activeFile }) => activeFile !== null);
  return (
    <div className={clsx("w-0 grow max-lg:scroll-pb-10 max-lg:overflow-y-auto lg:flex-col", className)}>
      {hasFiles && <div className="flex min-h-0 flex-col border-b lg:max-h-[62%]">{COMPOSER}</div>}
      <div
        className={clsx(
          "grow max-lg:h-[60dvh] lg:min-h-20",
          isShortOfRoom ? "lg:h-85 lg:shrink-99" : "lg:h-0 lg:tall:min-h-85",
        )}
      >
        {hasFiles ? EDITOR : <NoHook className="h-full p-5" />}
      </div>
      {CHECKS}
    </div>
  );
}

/** The lifecycle above the hook and its result, or one of the three at a time on a phone. */
export function Panes(): ReactNode {
  const showsMap = usePlayground((state) => state.showsMap);
  const pane = usePlayground((state) => (state.showsMap ? "hooks" : state.pane));
  const fillsWidth = useFillsWidth();
  const onPhone = (name: Pane): string => (pane === name ? "" : "max-lg:hidden");
  return (
    <>
      <main className="flex min-h-0 grow flex-col bg-surface">
        <h1 className="sr-only">Hookline playground</h1>
        <Timeline className={onPhone("hooks")} />
        <div
          className={clsx("min-h-0 grow basis-0", showsMap ? "hidden" : "flex", pane === "hooks" && "max-lg:hidden")}
        >
          <HookPane className={clsx(fillsWidth ? "lg:hidden" : "lg:flex", onPhone("edit"))} />
          <SidePane
            edge="right"
            name="the result"
            sizes={{ least: 28, usual: 40, most: 60 }}
            fixed={fillsWidth ? "fills" : undefined}
            className={clsx("max-lg:grow", onPhone("try"))}
          >
            {TRY}
          </SidePane>
        </div>
      </main>
      <PhoneTabs current={pane} />
    </>
  );
}
