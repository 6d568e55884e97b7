"use client";
import { useMemo, type ReactNode } from "react";
import { findHook } from "@/components/store/focus";
import { shownEvent, useRun } from "@/components/store/run";
import { usePlayground } from "@/components/store/playground";
import { hookSources } from "@/lib/claude/settings/sources";
import { diskPath } from "@/lib/machine/paths";
import { CodeEditor } from "./code-editor";
import type { SchemaName } from "./json-schemas";
import { lineMarksOf } from "./line-marks";
import { scriptTerms } from "./script-terms";

const SETTINGS: SchemaName = { kind: "settings" };

/** One workspace file, with its problems and the last run's path through it. */
export function FileEditor({ path }: { path: string }): ReactNode {
  const text = usePlayground(({ workspace }) => workspace.files[path]?.text ?? "");
  const isSettings = usePlayground(({ workspace }) =>
    hookSources(workspace).some(({ file, format }) => file === path && format === "json"),
  );
  const projectDir = usePlayground(({ workspace }) => workspace.environment.projectDir);
  const event = usePlayground(({ selection }) => selection?.event);
  const lineInView = usePlayground(({ workspace, selection }) =>
    selection?.file === path ? findHook(workspace, selection)?.line : undefined,
  );
  const reveal = usePlayground((state) => (state.reveal?.file === path ? state.reveal : undefined));
  const workspaceId = usePlayground((state) => state.workspaceId);
  const platform = usePlayground((state) => state.workspace.environment.platform);
  const change = usePlayground((state) => state.change);
  const step = useRun(shownEvent);
  const allProblems = useRun((state) => state.problems);
  const settled = useRun((state) => state.settled);

  const problems = useMemo(() => allProblems?.filter(({ file }) => file === path), [allProblems, path]);
  const marks = useMemo(
    () => lineMarksOf(step, diskPath(path, { projectDir, platform })),
    [step, path, projectDir, platform],
  );
  const vocabulary = useMemo(() => scriptTerms(event), [event]);

  function write(next: string): void {
    change(
      (workspace) => ({
        ...workspace,
        files: { ...workspace.files, [path]: { ...workspace.files[path], text: next } },
      }),
      { group: `file ${path}` },
    );
  }

  return (
    <CodeEditor
      path={`${workspaceId}/${path}`}
      label={`Editor for ${path}`}
      value={text}
      onChange={write}
      enhance={settled}
      schema={isSettings ? SETTINGS : undefined}
      {...{ problems, marks, vocabulary, reveal, lineInView }}
    />
  );
}
