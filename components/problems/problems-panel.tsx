"use client";
import { useRef, useState, type ReactNode } from "react";
import { useRun } from "@/components/store/run";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { PanelFrame } from "@/components/tests/panel-frame";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/notice";
import type { Problem, Fix } from "@/lib/check/problems/problem";
import { applyFix } from "@/lib/check/problems/fix";
import { ProblemRow } from "./problem-row";

const PAGE = 50;

/** With a row's place as its key, a focused button could turn into another problem's fix. */
const keyOf = ({ rule, file, line, title }: Problem): string => JSON.stringify([rule, file, line, title]);

/** Whether the files are still the ones that these problems arrived for. */
function useCurrent(problems: Problem[] | undefined): boolean {
  const files = usePlayground((state) => state.workspace.files);
  const [checked, setChecked] = useState({ problems, files });
  if (checked.problems !== problems) setChecked({ problems, files });
  return checked.files === files;
}

export function ProblemsPanel(): ReactNode {
  const problems = useRun((state) => state.problems);
  const current = useCurrent(problems);
  const [shown, setShown] = useState(PAGE);
  const list = useRef<HTMLDivElement>(null);

  function fixWith(fix: Fix): void {
    const { change } = usePlayground.getState();
    // The button is about to go, and the keyboard would lose its place.
    list.current?.focus({ preventScroll: true });
    withUndoToast(`Done: ${fix.title}.`, () => change((workspace) => applyFix(workspace, fix)));
  }

  if (!problems) return <EmptyState title="Checking your hooks…" />;

  return (
    <PanelFrame>
      <div ref={list} tabIndex={-1} className="h-full outline-none">
        {problems.length === 0 ? (
          <EmptyState title="No problems found">
            Settings, scripts and the current run are checked after every edit.
          </EmptyState>
        ) : (
          <ul aria-label="Problems" aria-busy={!current}>
            {problems.slice(0, shown).map((problem) => (
              <ProblemRow key={keyOf(problem)} problem={problem} onFix={current ? fixWith : undefined} />
            ))}
          </ul>
        )}
        {problems.length > shown && (
          <Button size="sm" variant="ghost" className="m-2" onClick={() => setShown(shown + PAGE)}>
            Show more ({problems.length - shown} left)
          </Button>
        )}
      </div>
    </PanelFrame>
  );
}
