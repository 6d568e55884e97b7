import { Play, RotateCcw, SquareArrowOutUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { SchemaName } from "@/components/editor/json-schemas";
import { goToPlayground } from "@/components/site/links";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { toast } from "@/components/ui/toast";
import { givenText, lessonWorkspace, solutionText, type Lesson } from "@/lib/content/learn/lesson";
import { CheckRow } from "./check-row";
import { doneKey, draftKey, saveProgress, useProgress } from "./progress";
import type { Outcome } from "./use-checks";

const SETTINGS: SchemaName = { kind: "settings" };

interface LessonWorkbenchProps {
  lesson: Lesson;
  text: string;
  outcome: Outcome | undefined;
  /** The reader has started. */
  active: boolean;
  setActive: (active: boolean) => void;
}

/** The editor and its checks. Monaco and the sandbox load only once the reader starts. */
export function LessonWorkbench({ lesson, text, outcome, active, setActive }: LessonWorkbenchProps): ReactNode {
  const passing = outcome?.results.filter(({ passed }) => passed).length ?? 0;
  const solvedBefore = useProgress(doneKey(lesson.name)) !== undefined;
  const solved = active ? passing === lesson.checks.length : solvedBefore;

  function write(next: string): void {
    setActive(true);
    saveProgress(draftKey(lesson.name), next);
  }

  function replace(next: string, message: string): void {
    write(next);
    toast(message, { label: "Undo", run: () => write(text) });
  }

  function status(): string {
    if (!active) return solvedBefore ? "You have solved this lesson." : "The checks run as you type.";
    if (!outcome) return "Starting the sandbox…";
    if (outcome.error) return "The checks could not run.";
    return solved ? "Solved: every check passes." : `${passing} of ${lesson.checks.length} checks pass.`;
  }

  return (
    <section aria-label="Your work" className="min-w-0 overflow-hidden rounded-xl border bg-surface">
      <h2 className="sr-only">Your work</h2>
      <div className="flex h-9 items-center justify-between gap-2 border-b bg-canvas pr-1.5 pl-3">
        <span className="truncate font-mono text-xs">{lesson.file}</span>
        <Button
          size="sm"
          variant="ghost"
          icon={RotateCcw}
          disabled={text === givenText(lesson)}
          onClick={() => replace(givenText(lesson), "The file is as it was given.")}
        >
          Start over
        </Button>
      </div>
      <div className="h-88" onFocus={() => setActive(true)}>
        <CodeEditor
          path={lesson.file}
          label={`Editor for ${lesson.file}`}
          value={text}
          onChange={write}
          enhance={active}
          schema={lesson.file.endsWith(".json") ? SETTINGS : undefined}
        />
      </div>
      <div
        className={`flex h-10 items-center justify-between gap-2 border-y pr-1.5 pl-3 ${solved ? "bg-good-soft text-good" : "bg-canvas"}`}
      >
        <p role="status" aria-label="Checks" aria-busy={active && outcome?.text !== text} className="font-medium">
          {status()}
        </p>
        {!active && (
          <Button size="sm" variant="primary" icon={Play} onClick={() => setActive(true)}>
            Run the checks
          </Button>
        )}
      </div>
      {outcome?.error && (
        <Notice tone="warn" className="m-2">
          <RichText text={outcome.error} />
        </Notice>
      )}
      <ul className="divide-y">
        {lesson.checks.map((check, index) => (
          <CheckRow key={check.name} check={check} result={outcome?.results[index]} />
        ))}
      </ul>
      <div className="flex flex-wrap justify-between gap-2 border-t p-1.5">
        <Button
          size="sm"
          variant="ghost"
          onClick={() => replace(solutionText(lesson), "The solution is in the editor.")}
        >
          Use the solution
        </Button>
        <Button
          size="sm"
          variant="ghost"
          icon={SquareArrowOutUpRight}
          onClick={() => goToPlayground(lessonWorkspace(lesson, text), "example")}
        >
          Open in the playground
        </Button>
      </div>
    </section>
  );
}
