import clsx from "clsx";
import { CirclePlay, GitCommitVertical, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { Composer } from "@/components/composer/composer";
import { EditorPane } from "@/components/editor/editor-pane";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { TryPane, useFillsWidth } from "./try-pane";
import { BottomPane } from "./bottom-pane";
import { LeftPane } from "./left-pane";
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
          onClick={() => usePlayground.setState({ pane })}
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
const LEFT = <LeftPane />;
const RIGHT = <TryPane />;
const CENTRE = (
  <>
    <div className="flex min-h-0 grow flex-col">
      <div className="relative shrink-0 overflow-auto border-b empty:hidden lg:max-h-[62%]">
        <Composer />
      </div>
      <div className="min-h-0 grow max-lg:h-[60dvh]">
        <EditorPane />
      </div>
    </div>
    <SidePane
      edge="bottom"
      name="the checks"
      sizes={{ least: 5, usual: 25, most: 80 }}
      className="max-lg:h-80 max-lg:border-t"
    >
      <BottomPane />
    </SidePane>
  </>
);

/** Three panes side by side, or one at a time on a phone. */
export function Panes(): ReactNode {
  const pane = usePlayground((state) => state.pane);
  const fillsWidth = useFillsWidth();
  const onPhone = (name: Pane): string => (pane === name ? "" : "max-lg:hidden");
  return (
    <>
      <main className="flex min-h-0 grow bg-surface">
        <h1 className="sr-only">Hookline playground</h1>
        <SidePane
          edge="left"
          name="the lifecycle"
          sizes={{ least: 14, usual: 22, most: 30 }}
          className={onPhone("hooks")}
        >
          {LEFT}
        </SidePane>
        <div
          className={clsx(
            "w-0 grow max-lg:overflow-y-auto lg:flex-col",
            fillsWidth ? "lg:hidden" : "lg:flex",
            onPhone("edit"),
          )}
        >
          {CENTRE}
        </div>
        <SidePane
          edge="right"
          name="the result"
          sizes={{ least: 22, usual: 31, most: 50 }}
          fills={fillsWidth}
          className={onPhone("try")}
        >
          {RIGHT}
        </SidePane>
      </main>
      <PhoneTabs current={pane} />
    </>
  );
}
