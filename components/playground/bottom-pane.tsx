import { ChevronDown, ChevronUp } from "lucide-react";
import { use, type ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { useTestResults } from "@/components/tests/use-test-results";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { EmptyState, Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { Tabs } from "@/components/ui/tabs";
import { useRun } from "@/components/store/run";
import { PaneSize } from "./side-pane";
import { usePlayground } from "@/components/store/playground";

const PANELS = {
  problems: onDemand(async () => (await import("@/components/problems/problems-panel")).ProblemsPanel),
  tests: onDemand(async () => (await import("@/components/tests/tests-panel")).TestsPanel),
  stress: onDemand(async () => (await import("@/components/stress/stress-panel")).StressPanel),
  environment: onDemand(async () => (await import("@/components/project/environment-panel")).EnvironmentPanel),
};

function ProblemCount(): ReactNode {
  const problems = useRun((state) => (state.problemsError ? undefined : state.problems));
  const has = (severity: string): boolean => problems?.some((problem) => problem.severity === severity) ?? false;
  return <Badge tone={has("error") ? "danger" : has("warning") ? "warn" : "neutral"}>{problems?.length ?? "–"}</Badge>;
}

function TestCount(): ReactNode {
  const { total, passed, failed, running } = useTestResults();
  // Passes from before the last edit prove nothing about this script.
  const isProven = total > 0 && passed === total && !running;
  return (
    <Badge aria-busy={running} tone={failed > 0 ? "danger" : isProven ? "good" : "neutral"}>
      {total > 0 ? `${passed}/${total}` : 0}
    </Badge>
  );
}

function SizeButton(): ReactNode {
  const size = use(PaneSize);
  return (
    <IconButton
      icon={size?.isLarge ? ChevronDown : ChevronUp}
      label={size?.isLarge ? "Make this panel smaller" : "Make this panel larger"}
      className="max-lg:hidden"
      onClick={size?.toggle}
    />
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
  { value: "environment", label: "Environment" },
] as const;

export function BottomPane(): ReactNode {
  const tab = usePlayground((state) => state.bottomTab);
  const showBottomTab = usePlayground((state) => state.showBottomTab);
  const problemsError = useRun((state) => state.problemsError);
  const ready = usePlayground((state) => state.ready);
  const isHeld = useRun((state) => state.paused) && tab === "stress";
  const Panel = PANELS[tab];
  return (
    <Tabs label="Checks" className="h-full" value={tab} tabs={TABS} onChange={showBottomTab} aside={<SizeButton />}>
      {tab === "problems" && problemsError ? (
        <Notice tone="warn" className="m-3">
          The check for problems did not finish. <RichText text={problemsError} />
        </Notice>
      ) : (
        ready &&
        (isHeld ? <EmptyState title="Nothing is being run">Choose “Run again” under “Try it”.</EmptyState> : <Panel />)
      )}
    </Tabs>
  );
}
