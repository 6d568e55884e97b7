import { FlaskConical } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useRun } from "@/components/store/run";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { describeScenario } from "@/lib/check/tests/describe";
import { saveTest } from "@/lib/check/tests/edit-tests";
import type { SavedTest } from "@/lib/claude/scenario";
import { TestDialog } from "./test-dialog";

export function keepTest(test: SavedTest): void {
  const { workspace: before, change, showBottomTab } = usePlayground.getState();
  change((workspace) => saveTest(workspace, test));
  const { tests } = usePlayground.getState().workspace;
  const message =
    tests.length > before.tests.length ? `Saved “${tests.at(-1)?.name}”.` : `“${test.name}” is already saved.`;
  toast(message, { label: "Show tests", run: () => showBottomTab("tests") });
}

/** Saves the run that is on show. */
export function SaveTestButton({ children }: { children: ReactNode }): ReactNode {
  const verdict = useRun((state) => state.trace?.verdict.kind);
  const isPrivate = usePlayground((state) => state.preview?.isPrivate);
  const [draft, setDraft] = useState<SavedTest>();

  function begin(): void {
    const { workspace } = usePlayground.getState();
    const scenario = workspace[workspace.mode];
    const environment = usePlayground.getState().preview?.environment;
    if (verdict)
      setDraft({ name: describeScenario(scenario), scenario, ...(environment && { environment }), expected: verdict });
  }

  return (
    <>
      <Button
        size="sm"
        variant="ghost"
        icon={FlaskConical}
        disabled={!verdict || verdict === "unknown"}
        onClick={begin}
      >
        {children}
      </Button>
      {draft && (
        <TestDialog
          title="Save as test"
          test={draft}
          isPrivate={isPrivate}
          onSave={(fields) => keepTest({ ...draft, ...fields })}
          onClose={() => setDraft(undefined)}
        />
      )}
    </>
  );
}
