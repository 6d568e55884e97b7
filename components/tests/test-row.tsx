import clsx from "clsx";
import { CircleCheck, CircleDashed, CircleX, Pencil, Trash2 } from "lucide-react";
import { memo, useState, type ReactNode } from "react";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { IconButton } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import { describeEnvironment, describeScenario } from "@/lib/check/tests/describe";
import { deleteTest, editTest } from "@/lib/check/tests/edit-tests";
import { isUnsure, type TestResult } from "@/lib/check/tests/run-tests";
import type { SavedTest } from "@/lib/claude/scenario";
import { openRun } from "./preview-notice";
import { PlainVerdict } from "@/components/ui/plain-verdict";
import { TestDialog } from "./test-dialog";

interface TestRowProps {
  test: SavedTest;
  index: number;
  result?: TestResult;
  /** The result is from before the last edit. */
  outdated: boolean;
}

function failureText(test: SavedTest, result: TestResult): string {
  if ("error" in result) return `It could not run: ${result.error}`;
  const { actual: kind, verdict } = result;
  const sentence = verdict.kind === kind ? verdict.sentence : "";
  if (kind === test.expected) return `The verdict is right, but nobody was told “${test.says}”.`;
  const gap = result.approximate ? " The playground could not reproduce part of this run." : "";
  return `Expected “${VERDICT_LOOK[test.expected].label}”, got “${VERDICT_LOOK[kind].label}”. ${sentence}${gap}`;
}

function Status({ result, outdated }: Pick<TestRowProps, "result" | "outdated">): ReactNode {
  const [Icon, label, colour] = !result
    ? [CircleDashed, "Not run yet", "text-muted"]
    : result.passed
      ? [CircleCheck, "Passed", "text-good"]
      : [CircleX, "Failed", "text-danger"];
  return (
    <Icon
      role="img"
      aria-label={result && outdated ? `${label} before the last edit` : label}
      className={clsx("size-3.5 shrink-0", colour, outdated && "opacity-40")}
    />
  );
}

export const TestRow = memo(function TestRow({ test, index, result, outdated }: TestRowProps): ReactNode {
  const [editing, setEditing] = useState(false);
  const { change } = usePlayground.getState();
  const detail = [describeScenario(test.scenario), describeEnvironment(test.environment ?? {})].filter(
    (text) => text && text !== test.name,
  );

  function remove(): void {
    withUndoToast(`Deleted “${test.name}”.`, () => change((workspace) => deleteTest(workspace, index)));
  }

  return (
    <li className="border-b py-1 pr-1.5 pl-3">
      <div className="flex items-center gap-2">
        <Status result={result} outdated={outdated} />
        <button
          type="button"
          title="Open this run"
          className="min-h-6 min-w-0 grow truncate rounded text-left hover:text-accent"
          onClick={() => openRun(test)}
        >
          {test.name}{" "}
          <span className="ml-1 font-mono text-xs text-muted">
            {detail.filter((part) => !test.name.includes(part)).join(", ")}
          </span>
        </button>
        <span className="text-xs text-muted @max-lg:sr-only">expects</span>
        <PlainVerdict kind={test.expected} />
        <div className="flex">
          <IconButton icon={Pencil} label={`Edit ${test.name}`} onClick={() => setEditing(true)} />
          <IconButton icon={Trash2} label={`Delete ${test.name}`} onClick={remove} />
        </div>
      </div>
      {result && !result.passed && (
        <p className="pb-0.5 pl-5.5 text-xs wrap-anywhere text-danger">
          <RichText text={failureText(test, result)} />
        </p>
      )}
      {result && isUnsure(result) && (
        <p className="pb-0.5 pl-5.5 text-xs text-muted">
          It passed, but the playground could not reproduce part of this run.
        </p>
      )}
      {editing && (
        <TestDialog
          title="Edit test"
          test={test}
          onSave={(edited) => change((workspace) => editTest(workspace, index, edited))}
          onClose={() => setEditing(false)}
        />
      )}
    </li>
  );
});
