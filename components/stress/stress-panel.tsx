"use client";
import { RotateCw, Zap } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { findHook } from "@/components/store/focus";
import { usePlayground } from "@/components/store/playground";
import { PanelFrame } from "@/components/tests/panel-frame";
import { PlainVerdict } from "@/components/ui/plain-verdict";
import { Button } from "@/components/ui/button";
import { EmptyState, Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Code } from "@/components/ui/rich-text";
import { describeScenario } from "@/lib/check/tests/describe";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { hookLabel } from "@/lib/claude/settings/scripts";
import type { StressReport } from "@/lib/check/stress/stress";
import { cancelStress, startStress, useStress } from "./stress-store";
import { StressTable } from "./stress-table";

const NOT_ANSWERED: Partial<Record<VerdictKind, string>> = {
  "never-started": "The hook never started on this. Try a call that its matcher takes, then run again.",
  failed: "The hook failed on this. Mend it, then run again.",
  unknown: "The hook was stopped before it answered.",
  "no-objection": "The hook did not object to this. If it is a guard, try something that it stops, then run again.",
};

function summary({ rows, total }: StressReport): string {
  const broken = rows.filter((row) => !row.survived).length;
  const unsure = rows.filter((row) => row.approximate).length;
  if (total === 0) return "Not stressed: the hook did not act";
  if (rows.length < total) return `Stopped after ${rows.length} of ${total} variants, of which ${broken} broke`;
  if (broken > 0) return `Breaks in ${broken} of ${total} variants`;
  return unsure > 0 ? `Not certain: ${unsure} of ${total} variants met a gap` : `Holds in all ${total} variants`;
}

function BaseRun({ report: { base, harmless } }: { report: StressReport }): ReactNode {
  const advice = NOT_ANSWERED[base.outcome];
  return (
    <div className="border-b bg-canvas px-3 py-1 text-xs text-muted">
      <p className="flex items-center gap-2">
        <span className="min-w-0 truncate">
          This hook alone, on <Code>{describeScenario(base.scenario)}</Code>
        </span>
        <PlainVerdict kind={base.outcome} />
      </p>
      {harmless && (
        <p className="mt-1 truncate">
          Each variant must also let <Code>{describeScenario(harmless)}</Code> through.
        </p>
      )}
      {advice && <p className="mt-1">{advice}</p>}
    </div>
  );
}

export function StressPanel(): ReactNode {
  const workspace = usePlayground((state) => state.workspace);
  const selection = usePlayground((state) => state.selection);
  const entry = useMemo(() => findHook(workspace, selection), [workspace, selection]);
  const { stressed, report, error, controller } = useStress();
  if (!entry) return <EmptyState title="No hook selected">Pick a hook on the lifecycle to stress it.</EmptyState>;

  const start = (): Promise<void> => startStress(entry.ref);
  const isThisHook =
    stressed &&
    stressed.workspaceId === usePlayground.getState().workspaceId &&
    hookKey(stressed.ref) === hookKey(entry.ref);
  if (!isThisHook || !(report || error || controller)) {
    return (
      <EmptyState title={`Does ${hookLabel(workspace, entry)} hold up?`}>
        <p>
          Rerun it in other folders, without jq, with awkward input and, for a guard, with other spellings and harmless
          mentions.
        </p>
        <Button variant="primary" icon={Zap} className="mt-1" onClick={start}>
          Stress this hook
        </Button>
      </EmptyState>
    );
  }

  const toolbar = controller ? (
    <Progress label="Stressing" done={report?.rows.length ?? 0} total={report?.total ?? 0} onCancel={cancelStress} />
  ) : (
    <>
      <p className="min-w-0 grow truncate text-xs font-medium">
        {report && summary(report)}
        {stressed.files !== workspace.files && <span className="font-normal text-warn"> (before your last edit)</span>}
      </p>
      <Button size="sm" variant="ghost" icon={RotateCw} onClick={start}>
        Run again
      </Button>
    </>
  );
  return (
    <PanelFrame toolbar={toolbar}>
      <p aria-live="polite" className="sr-only">
        {report && !controller && summary(report)}
      </p>
      {error && (
        <Notice tone="danger" className="m-2">
          {error}
        </Notice>
      )}
      {report && <BaseRun report={report} />}
      {report && report.total > 0 && <StressTable rows={report.rows} />}
    </PanelFrame>
  );
}
