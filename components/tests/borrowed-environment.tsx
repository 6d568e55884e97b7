import type { ReactNode } from "react";
import { create } from "zustand";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { describeEnvironment } from "@/lib/check/tests/describe";
import type { Environment } from "@/lib/claude/environment";
import type { Workspace } from "@/lib/workspace/format";
import type { SavedTest } from "@/lib/claude/scenario";

interface Loan {
  own: Environment;
  changes: Partial<Environment>;
  /** The loan is over once the workspace holds another environment than this one. */
  lent: Environment;
}

const useLoan = create<{ loan?: Loan }>(() => ({}));

function currentLoan(): Loan | undefined {
  const { loan } = useLoan.getState();
  return loan?.lent === usePlayground.getState().workspace.environment ? loan : undefined;
}

/** The workspace without whatever an opened test, demo or stress row laid over its environment. */
export function ownWorkspace(): Workspace {
  const { workspace } = usePlayground.getState();
  const loan = currentLoan();
  return loan ? { ...workspace, environment: loan.own } : workspace;
}

export function borrowedEnvironment(): Partial<Environment> | undefined {
  return currentLoan()?.changes;
}

function putBack(): void {
  if (currentLoan()) usePlayground.getState().change(ownWorkspace);
}

/** Shows a run under "Try it". The environment that it needs lasts until the next run is opened. */
export function openRun({ scenario, environment: changes }: Pick<SavedTest, "scenario" | "environment">): void {
  const own = ownWorkspace().environment;
  usePlayground.getState().tryScenario(scenario, changes || currentLoan() ? { ...own, ...changes } : undefined);
  useLoan.setState({ loan: changes && { own, changes, lent: usePlayground.getState().workspace.environment } });
  if (changes)
    toast(`Now running ${describeEnvironment(changes) || "in another environment"}.`, {
      label: "Put back",
      run: putBack,
    });
}

export function BorrowedEnvironmentNotice(): ReactNode {
  const loan = useLoan((state) => state.loan);
  const environment = usePlayground((state) => state.workspace.environment);
  if (loan?.lent !== environment) return null;
  return (
    <Notice
      tone="info"
      className="shrink-0 rounded-none py-1! text-xs"
      actions={
        <Button size="sm" onClick={putBack}>
          Put back
        </Button>
      }
    >
      The open run changed the environment: {describeEnvironment(loan.changes)}.
    </Notice>
  );
}
