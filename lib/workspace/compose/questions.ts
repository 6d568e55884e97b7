import type { Condition, Question } from "./rule";

/** What a condition can ask of the world, in place of reading the payload. */
interface QuestionSpec {
  /** In the form's list. */
  label: string;
  /** What `about` holds, if the question needs it. */
  about?: { label: string; example: string };
  /** For a yes or a no: how it reads as it holds, and under "not". Any other question gives a text to compare. */
  answers?: [plain: string, negated: string];
  /** The start of a clause. `%` stands for `about`. */
  subject: string;
  /** The helper's function, as bash and Python name it. */
  call: string;
  /** It is about the file that the payload names. */
  needsFile?: boolean;
}

/** Where a payload names its file. */
export const FILE_FIELDS = ["tool_input.file_path", "tool_input.notebook_path", "file_path"];

export const QUESTION_SPECS: Record<Question, QuestionSpec> = {
  branch: { label: "the current branch", subject: "the branch", call: "current_branch" },
  "on-branch": {
    label: "the file, on a branch,",
    about: { label: "Branch", example: "main" },
    answers: ["is already on %", "is not on %"],
    subject: "the file",
    call: "file_is_on",
    needsFile: true,
  },
  tracked: {
    label: "the file, in git,",
    answers: ["is tracked", "is not tracked"],
    subject: "the file",
    call: "file_is_tracked",
    needsFile: true,
  },
  changed: {
    label: "this turn",
    answers: ["changed files", "changed no file"],
    subject: "this turn",
    call: "files_changed",
  },
  variable: {
    label: "the variable",
    about: { label: "Variable", example: "CI" },
    subject: "the variable %",
    call: "variable",
  },
  output: {
    label: "the output of",
    about: { label: "Command to ask", example: "kubectl config current-context" },
    subject: "the output of %",
    call: "output_of",
  },
  success: {
    label: "the check",
    about: { label: "Command to ask", example: "git diff --quiet" },
    answers: ["succeeds", "fails"],
    subject: "%",
    call: "succeeds",
  },
};

export function conditionAsking(asks: Question, about?: string): Condition {
  return { asks, ...(about !== undefined && { about }), field: "", test: "is", value: "" };
}

/** The subject of a question's clause and, for a yes or a no, the rest of it. `quote` marks what was typed. */
export function questionWords(
  asks: Question,
  { about = "", not }: Condition,
  quote: (text: string) => string,
): { subject: string; answer?: string } {
  const { subject, answers } = QUESTION_SPECS[asks];
  const filled = (text: string): string => text.replace("%", () => quote(about));
  return { subject: filled(subject), answer: answers && filled(answers[not ? 1 : 0]) };
}
