import clsx from "clsx";
import { ChevronDown, ChevronUp, X } from "lucide-react";
import { use, useState, type MouseEvent, type ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { useTestResults } from "@/components/tests/use-test-results";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { EmptyState, Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { Tabs } from "@/components/ui/tabs";
import { useSmallScreen } from "@/components/ui/use-small-screen";
import { listHooks } from "@/lib/claude/settings/entries";
import { useSharedLink } from "@/components/store/notices";
import { useRun } from "@/components/store/run";
import { PaneSize, SidePane } from "./side-pane";
import { usePlayground } from "@/components/store/playground";

const FEW_HOOKS = 2;

const PANELS = {
  problems: onDemand(async () => (await import("@/components/problems/problems-panel")).ProblemsPanel),
  tests: onDemand(async () => (await import("@/components/tests/tests-panel")).TestsPanel),
  stress: onDemand(async () => (await import("@/components/stress/stress-panel")).StressPanel),
  machines: onDemand(async () => (await import("@/components/machines/machines-panel")).MachinesPanel),
  environment: onDemand(async () => (await import("@/components/project/environment-panel")).EnvironmentPanel),
  files: onDemand(async () => (await import("@/components/project/file-tree")).FileTree),
};

function ProblemCount(): ReactNode {
  const problems = useRun((state) => (state.problemsError ? undefined : state.problems));
  const has = (severity: string): boolean => problems?.some((problem) => problem.severity === severity) ?? false;
  return <Badge tone={has("error") ? "danger" : has("warning") ? "warn" : "neutral"}>{problems?.length ?? "–"}</Badge>;
}

function TestCount(): ReactNode {
  const { total, passed, failed, unsure, running } = useTestResults();
  // Passes from before the last edit prove nothing about this script.
  const isProven = total > 0 && passed - unsure === total && !running;
  return (
    <Badge aria-busy={running} tone={failed > 0 ? "danger" : isProven ? "good" : "neutral"}>
      {total > 0 ? `${passed}/${total}` : 0}
    </Badge>
  );
}

function fold({ currentTarget }: MouseEvent): void {
  currentTarget.closest("[data-checks]")?.querySelector<HTMLElement>("[role=tab]")?.focus();
  usePlayground.setState({ showsChecks: false });
}

function SizeButtons(): ReactNode {
  const size = use(PaneSize);
  return (
    <div className="flex">
      <IconButton
        icon={size?.isLarge ? ChevronDown : ChevronUp}
        label={size?.isLarge ? "Make this panel smaller" : "Make this panel larger"}
        className="max-lg:hidden"
        onClick={size?.toggle}
      />
      <IconButton icon={X} label="Fold this panel" onClick={fold} />
    </div>
  );
}

const TABS = [
  {
    value: "problems",
    label: (
      <>
        Problems <ProblemCount />
      </>
    ),
  },
  {
    value: "tests",
    label: (
      <>
        Tests <TestCount />
      </>
    ),
  },
  { value: "stress", label: "Stress" },
  { value: "machines", label: "Machines" },
  { value: "environment", label: "Environment" },
  { value: "files", label: "Files" },
] as const;

function Checks({ isOpen }: { isOpen: boolean }): ReactNode {
  const tab = usePlayground((state) => state.bottomTab);
  const showBottomTab = usePlayground((state) => state.showBottomTab);
  const problemsError = useRun((state) => state.problemsError);
  const ready = usePlayground((state) => state.ready);
  const isHeld = useRun((state) => state.paused) && (tab === "stress" || tab === "machines");
  const Panel = PANELS[tab];
  return (
    <Tabs
      label="Checks"
      className="h-full"
      value={isOpen ? tab : undefined}
      tabs={TABS}
      onChange={showBottomTab}
      aside={isOpen && <SizeButtons />}
    >
      {tab === "problems" && problemsError ? (
        <Notice tone="warn" className="m-3">
          The check for problems did not finish. <RichText text={problemsError} />
        </Notice>
      ) : (
        ready &&
        isOpen &&
        (isHeld ? <EmptyState title="Nothing is being run">Choose “Run again” under “Try it”.</EmptyState> : <Panel />)
      )}
    </Tabs>
  );
}

/** On a small screen, a panel that nobody asked for may not take the script's room from these. */
function needsAllRoom(): boolean {
  const { workspace, history } = usePlayground.getState();
  return (
    history.past.length > 0 || listHooks(workspace).length > FEW_HOOKS || useSharedLink.getState().link !== undefined
  );
}

/** Stays true for the rest of a workspace's visit, so that typing does not open and fold the panel by turns. */
function useHadProblems(): boolean {
  const workspaceId = usePlayground((state) => state.workspaceId);
  const hasProblems = useRun(({ problems, problemsError }) => Boolean(problems?.length || problemsError));
  const isSmall = useSmallScreen();
  const [seenIn, setSeenIn] = useState<string>();
  if (hasProblems && seenIn !== workspaceId && !(isSmall && needsAllRoom())) setSeenIn(workspaceId);
  return seenIn === workspaceId;
}

export function useChecksAreOpen(): boolean {
  const isWanted = usePlayground((state) => state.showsChecks);
  const hadProblems = useHadProblems();
  return isWanted ?? hadProblems;
}

/** A strip of tabs until one is wanted, or there are problems. Tests, and problems that came unasked, take the least room. */
export function BottomPane(): ReactNode {
  const isOpen = useChecksAreOpen();
  const needsLittle = usePlayground(({ bottomTab, showsChecks }) => bottomTab === "tests" || !showsChecks);
  return (
    <SidePane
      edge="bottom"
      name="the checks"
      sizes={{ least: 5, usual: 32, most: 80 }}
      fixed={isOpen ? undefined : "folded"}
      className={clsx(
        "bg-surface max-lg:sticky max-lg:bottom-0 max-lg:z-10",
        isOpen
          ? "min-h-9 max-lg:h-[min(20rem,60%)] max-lg:border-t lg:not-data-resized:shrink-999"
          : "h-9 overflow-hidden border-t",
        isOpen && (needsLittle ? "lg:not-data-resized:min-h-38" : "lg:not-data-resized:min-h-48"),
      )}
    >
      <div data-checks className="h-full">
        <Checks isOpen={isOpen} />
      </div>
    </SidePane>
  );
}
