import clsx from "clsx";
import { CirclePlay, GitCommitVertical, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { Composer } from "@/components/composer/composer";
import { EditorPane } from "@/components/editor/editor-pane";
import { VerdictBadge } from "@/components/results/verdict-look";
import { TryPane } from "@/components/try/try-pane";
import { BottomPane } from "./bottom-pane";
import { LeftPane } from "./left-pane";
import { useRun } from "./run-store";
import { usePlayground, type Pane } from "./store";

const SEPARATOR =
  "bg-line outline-none hover:bg-accent focus-visible:bg-accent focus-visible:ring focus-visible:ring-accent max-lg:hidden";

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
  <Group orientation="vertical" className="stack-on-phone">
    <Panel id="hook" minSize={160}>
      <div className="flex h-full flex-col">
        <div className="relative shrink-0 overflow-auto border-b empty:hidden lg:max-h-[62%]">
          <Composer />
        </div>
        <div className="min-h-0 grow max-lg:h-[60dvh]">
          <EditorPane />
        </div>
      </div>
    </Panel>
    <Separator aria-label="Resize the checks" className={clsx(SEPARATOR, "h-px")} />
    <Panel id="checks" defaultSize="24%" minSize={37} className="max-lg:h-80 max-lg:border-t">
      <BottomPane />
    </Panel>
  </Group>
);

/** Three panes side by side, or one at a time on a phone. */
export function Panes(): ReactNode {
  const pane = usePlayground((state) => state.pane);
  const shownIf = (name: Pane): object => ({ id: name, "data-phone": pane === name ? "shown" : "hidden" });
  return (
    <>
      <main className="min-h-0 grow bg-surface">
        <h1 className="sr-only">Hookline playground</h1>
        <Group>
          <Panel {...shownIf("hooks")} defaultSize="22%" minSize={240}>
            {LEFT}
          </Panel>
          <Separator aria-label="Resize the lifecycle" className={clsx(SEPARATOR, "w-px")} />
          <Panel {...shownIf("edit")} defaultSize="47%" minSize={300}>
            {CENTRE}
          </Panel>
          <Separator aria-label="Resize the result" className={clsx(SEPARATOR, "w-px")} />
          <Panel {...shownIf("try")} defaultSize="31%" minSize={300}>
            {RIGHT}
          </Panel>
        </Group>
      </main>
      <PhoneTabs current={pane} />
    </>
  );
}
