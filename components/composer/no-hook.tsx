import clsx from "clsx";
import type { ReactNode } from "react";
import { setDescribeOpen } from "@/components/site/describe-store";
import { add } from "@/components/store/hook-actions";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";

/** The three ways to a first hook. */
export function NoHook({ className }: { className: string }): ReactNode {
  const showDialog = usePlayground((state) => state.showDialog);
  return (
    <div className={clsx("flex flex-col items-center justify-center text-center", className)}>
      <h2 className="text-xl font-semibold tracking-tight">Start with a hook</h2>
      <p className="mt-1 text-balance text-muted">
        A hook is a script that Claude Code runs at one of the events in the lifecycle.
      </p>
      <div className="mt-4 flex flex-wrap justify-center gap-2">
        <Button variant="primary" onClick={() => add()}>
          Compose a hook
        </Button>
        <Button onClick={() => setDescribeOpen(true)}>Describe one</Button>
        <Button onClick={() => showDialog("import")}>Bring your own</Button>
      </div>
    </div>
  );
}
