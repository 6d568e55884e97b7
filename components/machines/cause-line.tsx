import { Wrench } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import type { Cause } from "@/lib/check/machines/causes";
import { portableFix } from "@/lib/check/machines/portable/fix";
import { applyFix, changedFiles } from "@/lib/check/problems/fix";
import { own } from "@/lib/claude/protocol/json";
import { baseName } from "@/lib/machine/paths";

interface CauseLineProps {
  cause: Cause;
  /** The machines on which it was met. */
  machines: string[];
  /** A line from before the last edit may have moved, so it is offered no fix. */
  isFresh: boolean;
}

export function CauseLine({ cause, machines, isFresh }: CauseLineProps): ReactNode {
  const { reason, portable, file, line } = cause;
  const saved = usePlayground((state) => state.saved);
  const fix = useMemo(() => (isFresh ? portableFix(saved, cause) : undefined), [saved, cause, isFresh]);

  function mend(button: HTMLElement): void {
    if (!fix) return;
    const files = changedFiles(saved, fix.apply());
    // The button is about to go, and the keyboard would lose its place.
    button.closest("table")?.focus({ preventScroll: true });
    const { change } = usePlayground.getState();
    withUndoToast(`Done: ${fix.title}.`, () => change((workspace) => applyFix(workspace, { files })));
  }

  return (
    <li className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs">
      <p className="min-w-0 grow basis-72 wrap-anywhere">
        <span className="font-medium">{machines.join(", ")}: </span>
        {file && own(saved.files, file) && (
          <>
            <button
              type="button"
              className="link font-mono"
              onClick={() => usePlayground.getState().openFile(file, line)}
            >
              {baseName(file)}
              {line !== undefined && `:${line}`}
            </button>{" "}
          </>
        )}
        <RichText text={reason} />{" "}
        {portable && (!fix || fix.isChoice) && (
          <span className="text-muted">
            <RichText text={portable} />
          </span>
        )}
      </p>
      {fix && (
        <Button size="sm" icon={Wrench} onClick={({ currentTarget }) => mend(currentTarget)}>
          <span className="sr-only">Fix: </span>
          {fix.title}
        </Button>
      )}
    </li>
  );
}
