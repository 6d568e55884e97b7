import { groupBy } from "@/lib/claude/group-by";
import type { Problem } from "./problem";

export const SEVERITIES: Problem["severity"][] = ["error", "warning", "hint"];

/** A guard that lets through what it means to stop. */
const DISARMING = new Set([
  "allow-used-as-no-objection",
  "answer-has-invalid-value",
  "answer-lacks-hook-event-name",
  "async-hook-cannot-block",
  "bare-except-swallows-exit",
  "block-on-event-that-cannot-block",
  "exit-1-does-not-block",
  "exit-2-swallowed-by-a-subshell",
  "exit-in-pipeline-subshell",
  "here-document-takes-stdin",
  "json-at-wrong-depth",
  "json-behind-other-output",
  "later-command-hides-the-exit-code",
  "only-exit-2-blocks",
  "or-true-hides-the-block",
  "python-prints-a-dict-not-json",
  "return-value-is-not-the-exit-code",
  "stdin-read-twice",
  "sys-exit-with-a-message-exits-1",
  "unfinished-condition",
]);

/** Harmless until a path has a space, Claude changes folder, a hook hangs or someone else runs it. */
const OCCASIONAL = new Set([
  "differs-between-machines",
  "path-not-portable",
  "relative-script-path",
  "timeout-in-milliseconds",
  "unquoted-payload-text",
  "unquoted-placeholder",
]);

export const isDisarming = (rule: string): boolean => DISARMING.has(rule);

type Ranked = Pick<Problem, "rule" | "severity">;

function harmOf({ rule }: Ranked): number {
  if (isDisarming(rule)) return 1;
  return OCCASIONAL.has(rule) ? -1 : 0;
}

export const worstFirst = (a: Ranked, b: Ranked): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || harmOf(b) - harmOf(a);

export const problemKey = ({ rule, file, line, title }: Omit<Problem, "demo" | "fix">): string =>
  JSON.stringify([rule, file, line, title]);

export type ProblemGroup = [Problem, ...Problem[]];

/** The repeats of each rule, where the worst of them stood. */
export function groupProblems(problems: Problem[]): ProblemGroup[] {
  return [...groupBy(problems, ({ rule }) => rule).values()];
}
