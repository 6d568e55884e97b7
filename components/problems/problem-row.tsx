import clsx from "clsx";
import { CircleAlert, Lightbulb, Play, TriangleAlert, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { openRun } from "@/components/tests/preview-notice";
import { Button } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import type { Problem, Fix } from "@/lib/check/problems/problem";
import { baseName } from "@/lib/machine/paths";

const LOOK = {
  error: { icon: CircleAlert, label: "Error", colour: "text-danger" },
  warning: { icon: TriangleAlert, label: "Warning", colour: "text-warn" },
  hint: { icon: Lightbulb, label: "Hint", colour: "text-muted" },
};

interface ProblemRowProps {
  problem: Problem;
  /** Absent while the list is behind the files, when a fix would undo the latest edit. */
  onFix?: (fix: Fix) => void;
}

export function ProblemRow({ problem, onFix }: ProblemRowProps): ReactNode {
  const { title, consequence, file, line, hook, demo, fix } = problem;
  const { icon: Icon, label, colour } = LOOK[problem.severity];

  function reveal(): void {
    const { select, openFile } = usePlayground.getState();
    if (hook) select(hook);
    openFile(file, line);
  }

  return (
    <li className="flex gap-2 border-b px-3 py-2">
      <Icon role="img" aria-label={label} className={clsx("mt-0.75 size-3.5 shrink-0", colour)} />
      <div className="min-w-0 grow wrap-anywhere">
        <p className="font-medium">
          <RichText text={title} />
        </p>
        <p className="text-xs text-muted">
          <RichText text={consequence} />
        </p>
        <div className="mt-1.5 flex flex-wrap items-center gap-1.5">
          {fix && (
            <Button size="sm" icon={Wrench} className="max-w-full" disabled={!onFix} onClick={() => onFix?.(fix)}>
              <span className="sr-only">Fix: </span>
              <span className="truncate">{fix.title}</span>
            </Button>
          )}
          {demo && (
            <Button size="sm" variant="ghost" icon={Play} onClick={() => openRun(demo)}>
              Show me
            </Button>
          )}
          <button
            type="button"
            title={`Open ${file} (${problem.rule})`}
            className="ml-auto min-h-6 rounded font-mono text-xs text-muted hover:text-accent"
            onClick={reveal}
          >
            {baseName(file)}:{line}
          </button>
        </div>
      </div>
    </li>
  );
}
