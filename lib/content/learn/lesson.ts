import type { Environment } from "@/lib/claude/environment";
import type { Workspace } from "@/lib/workspace/format";
import type { SavedTest } from "@/lib/claude/scenario";
import { exampleWorkspace } from "./example";

/** Some checks ask more than a saved test can, so that an answer which only looks right fails. */
export interface LessonCheck extends SavedTest {
  /** Text that nobody may be shown. */
  neverSays?: string;
  /** A folder of the lesson's files, and where it lies for this check. */
  moved?: [from: string, to: string];
}

/** Backticks mark code in every text. */
export interface Lesson {
  name: string;
  title: string;
  summary: string;
  paragraphs: string[];
  /** Shows the lifecycle above the lesson, with these words on the hook's card. */
  pictured?: string;
  task: string;
  hint: string;
  files: Record<string, string>;
  environment?: Partial<Environment>;
  /** The file that the reader edits. */
  file: string;
  /** The replacements that turn that file into the solution. */
  solution: [from: string, to: string][];
  checks: [LessonCheck, ...LessonCheck[]];
}

export const givenText = ({ files, file }: Lesson): string => files[file] ?? "";

export function solutionText(lesson: Lesson): string {
  return lesson.solution.reduce((text, [from, to]) => text.replace(from, () => to), givenText(lesson));
}

export function lessonWorkspace(lesson: Lesson, text: string): Workspace {
  const { title, files, file, environment, checks } = lesson;
  const given = exampleWorkspace(title, { files, environment, scenario: checks[0].scenario });
  const tests = checks.filter(({ moved }) => !moved);
  return { ...given, files: { ...given.files, [file]: { ...given.files[file], text } }, tests };
}
