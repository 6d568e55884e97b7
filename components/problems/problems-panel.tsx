"use client";
import { Wrench } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useRun } from "@/components/store/run";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { PanelFrame } from "@/components/tests/panel-frame";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/notice";
import { dialogOnDemand } from "@/components/ui/on-demand";
import type { Problem, Fix } from "@/lib/check/problems/problem";
import { applyFix } from "@/lib/check/problems/fix";
import { hasSafeFix } from "@/lib/check/problems/fix-all";
import { groupProblems, problemKey, SEVERITIES } from "@/lib/check/problems/order";
import { counted } from "@/lib/machine/counted";
import { GroupRow } from "./group-row";
import { ProblemRow } from "./problem-row";

const FixAllDialog = dialogOnDemand("Fix all", async () => (await import("./fix-all-dialog")).FixAllDialog);

/** Whether the files are still the ones that these problems arrived for. */
function useCurrent(problems: Problem[] | undefined): boolean {
  const files = usePlayground((state) => state.workspace.files);
  const [checked, setChecked] = useState({ problems, files });
  if (checked.problems !== problems) setChecked({ problems, files });
  return checked.files === files;
}

function tally(problems: Problem[]): string {
  return SEVERITIES.flatMap((severity) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    return length > 0 ? [counted(length, severity)] : [];
  }).join(", ");
}

function NoProblems(): ReactNode {
  const tried = useRun((state) => state.payloadsTried);
  if (tried === undefined) return <EmptyState title="Trying other payloads…" />;
  return (
    <EmptyState title="No problems found">
      {tried > 0
        ? `Checked the settings, the scripts, the current run and ${counted(tried, "other payload")}.`
        : "Settings, scripts and the current run are checked after every edit."}
    </EmptyState>
  );
}

export function ProblemsPanel(): ReactNode {
  const problems = useRun((state) => state.problems);
  const current = useCurrent(problems);
  const [fixing, setFixing] = useState<{ rule?: string }>();
  const list = useRef<HTMLDivElement>(null);

  function fixWith(fix: Fix): void {
    const { change } = usePlayground.getState();
    // The button is about to go, and the keyboard would lose its place.
    list.current?.focus({ preventScroll: true });
    withUndoToast(`Done: ${fix.title}.`, () => change((workspace) => applyFix(workspace, fix)));
  }

  function preview(rule?: string): void {
    list.current?.focus({ preventScroll: true });
    setFixing({ rule });
  }

  if (!problems) return <EmptyState title="Checking your hooks…" />;
  const onFix = current ? fixWith : undefined;
  const toolbar = problems.some(hasSafeFix) && (
    <>
      <span className="grow truncate text-xs text-muted">{tally(problems)}</span>
      <Button size="sm" icon={Wrench} onClick={() => preview()}>
        Fix all…
      </Button>
    </>
  );

  return (
    <PanelFrame toolbar={toolbar}>
      <div ref={list} tabIndex={-1} className="h-full outline-none">
        {problems.length === 0 ? (
          <NoProblems />
        ) : (
          <ul aria-label="Problems" aria-busy={!current}>
            {groupProblems(problems).map((group) => {
              const [first, another] = group;
              // With a row's place as its key, a focused button could turn into another problem's fix.
              if (!another) return <ProblemRow key={problemKey(first)} problem={first} onFix={onFix} />;
              return <GroupRow key={first.rule} group={group} onFix={onFix} onFixAll={() => preview(first.rule)} />;
            })}
          </ul>
        )}
      </div>
      {/* Outside the pane, which a narrower window hides. */}
      {fixing && createPortal(<FixAllDialog rule={fixing.rule} onClose={() => setFixing(undefined)} />, document.body)}
    </PanelFrame>
  );
}
