import { Play, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { openRun } from "@/components/tests/preview-notice";
import { Button } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import type { Fix, Problem } from "@/lib/check/problems/problem";
import { quote } from "@/lib/claude/protocol/reasons";
import { baseName } from "@/lib/machine/paths";
import { SeverityIcon } from "./severity-icon";

interface ProblemRowProps {
  problem: Problem;
  /** Absent while the list is behind the files, when a fix would undo the latest edit. */
  onFix?: (fix: Fix) => void;
  /** What the row's group has said already. */
  said?: string;
}

export function ProblemRow({ problem, onFix, said }: ProblemRowProps): ReactNode {
  const { title, consequence, file, line, hook, demo, fix, foundWith } = problem;

  function reveal(): void {
    const { select, openFile } = usePlayground.getState();
    if (hook) select(hook);
    openFile(file, line);
  }

  return (
    <li className="flex gap-2 border-b px-3 py-2">
      <SeverityIcon severity={problem.severity} />
      <div className="min-w-0 grow wrap-anywhere">
        <p className="font-medium">
          <RichText text={title} />
        </p>
        <p className="text-xs text-muted">
          {consequence !== said && <RichText text={`${consequence} `} />}
          {foundWith && <RichText text={`Found by trying ${quote(foundWith)}.`} />}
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
