import type { Step } from "@/lib/claude/session/trace";
import type { LineMarks } from "./code-editor";

/** The lines of one file that ran in a step, and the line that decided the exit. `file` is a path on the machine. */
export function lineMarksOf(step: Step | undefined, file: string): LineMarks {
  const runs = step?.kind === "event" ? step.hooks.flatMap(({ process }) => process ?? []) : [];
  const lines = runs.flatMap(({ commands }) =>
    commands.filter((command) => command.file === file).map(({ line }) => line),
  );
  const last = runs.findLast(({ exitedAt }) => exitedAt?.file === file);
  return {
    taken: [...new Set(lines)],
    decided: last?.exitedAt && { line: last.exitedAt.line, note: `ended here with ${last.exitCode}` },
  };
}
