"use client";
import { Download, Play } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/notice";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { Progress } from "@/components/ui/progress";
import { PanelFrame } from "./panel-frame";
import { SaveTestButton } from "./save-test-button";
import { TestRow } from "./test-row";
import { cancelTests, resumeTests, useTestCounts, useTestRuns } from "./use-test-results";

const ExportTestsDialog = dialogOnDemand("Script for CI", async () => (await import("./export-tests-dialog")).default);

function Summary(): ReactNode {
  const tests = usePlayground((state) => state.workspace.tests);
  const results = useTestRuns((state) => state.results);
  const { total, passed, failed, unsure, running } = useTestCounts();
  const done = tests.filter((test) => results.has(test)).length;
  if (running)
    return <Progress label={`Running ${done} of ${total}`} done={done} total={total} onCancel={cancelTests} />;
  return (
    <>
      <p className="min-w-0 grow truncate text-xs text-muted">
        {passed === total ? `${passed} of ${total} passed` : `${passed} passed, ${failed} failed`}
        {unsure > 0 && `, ${unsure} met a gap`}
        {done < total && `, ${total - done} not run`}
      </p>
      {done < total && (
        <Button size="sm" variant="ghost" icon={Play} onClick={resumeTests}>
          Run the rest
        </Button>
      )}
    </>
  );
}

export function TestsPanel(): ReactNode {
  const tests = usePlayground((state) => state.workspace.tests);
  const { results, earlier } = useTestRuns();
  const [exporting, setExporting] = useState(false);

  if (tests.length === 0) {
    return (
      <EmptyState title="No tests yet">
        <p>Save a run with the verdict that you expect, and it is checked again after every edit.</p>
        <SaveTestButton>Add the current run</SaveTestButton>
      </EmptyState>
    );
  }

  return (
    <PanelFrame
      toolbar={
        <>
          <Summary />
          <Button size="sm" variant="ghost" icon={Download} onClick={() => setExporting(true)}>
            Script for CI
          </Button>
        </>
      }
    >
      <ul aria-label="Saved tests">
        {tests.map((test, index) => (
          <TestRow
            key={index}
            test={test}
            index={index}
            result={results.get(test) ?? earlier.get(test)}
            outdated={!results.has(test)}
          />
        ))}
      </ul>
      {exporting && <ExportTestsDialog onClose={() => setExporting(false)} />}
    </PanelFrame>
  );
}
