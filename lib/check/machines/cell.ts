import { judgeTest } from "@/lib/check/tests/judge";
import type { Environment } from "@/lib/claude/environment";
import { VERDICT_LABELS, type VerdictKind } from "@/lib/claude/protocol/verdict";
import { causesOf, gapsOf, notesOf, type Cause, type Played } from "./causes";
import type { MachineId } from "./columns";
import { actsOtherwise, pairsOf } from "./compare";
import type { Subject } from "./rows";

/**
 * `differs`: another verdict than expected. `drifts`: the same verdict, but a hook acted otherwise on the way, as one
 * does that blocks by a syntax error. `gap`: the run needed something that is not reproduced, or gave no verdict.
 * `skipped`: the test names another machine.
 */
export type CellState = "ok" | "differs" | "drifts" | "gap" | "skipped";

export interface Cell {
  machine: MachineId;
  state: CellState;
  verdict?: VerdictKind;
  /** It differs only in that `claude -p` refuses every question, which no edit to a hook could mend. */
  isRefusedQuestion?: boolean;
  /** What the run laid over the workspace's environment. */
  environment: Partial<Environment>;
  /** A cell that is ok may have a note here. */
  causes: Cause[];
}

export function judgeRun(subject: Subject, { trace }: Played, other: Played): { passed: boolean; actual: VerdictKind } {
  if ("expected" in subject) return judgeTest(subject, trace);
  return { passed: trace.verdict.kind === other.trace.verdict.kind, actual: trace.verdict.kind };
}

function unexplained(subject: Subject, played: Played, actual: VerdictKind): Cause {
  if (!("expected" in subject)) return { reason: played.trace.verdict.sentence };
  if (actual === subject.expected) return { reason: `Nobody is told “${subject.says}”.` };
  return { reason: `The test expects “${VERDICT_LABELS[subject.expected]}”. ${played.trace.verdict.sentence}` };
}

function isRefusedQuestion({ workspace, trace }: Played, other: Played): boolean {
  const answersAlike = pairsOf(trace, other.trace).every(
    ({ here: { process }, there }) =>
      !process ||
      !there?.process ||
      (process.exitCode === there.process.exitCode && process.stdout === there.process.stdout),
  );
  const isHeadless = workspace.environment.headless === true;
  return isHeadless && answersAlike && trace.verdict.kind === "blocked" && other.trace.verdict.kind === "asks";
}

export function judgeCell(subject: Subject, played: Played, other: Played): Omit<Cell, "machine" | "environment"> {
  const { passed, actual: verdict } = judgeRun(subject, played, other);
  const gaps = gapsOf(played);
  const known = new Set(other.trace.caveats.map(({ message }) => message));
  // A gap that only this machine met may be all that sets it apart.
  const hasOwnGap = played.trace.caveats.some(({ message }) => !known.has(message));
  if (hasOwnGap || (passed && gaps.length > 0)) return { state: "gap", verdict, causes: gaps };

  const drifts = pairsOf(played.trace, other.trace).some(actsOtherwise);
  if (passed && !drifts) return { state: "ok", verdict, causes: notesOf(played) };
  const causes = causesOf(played, other);
  if (causes.length === 0) causes.push(unexplained(subject, played, verdict));
  const isRefused = judgeRun(subject, other, other).passed && isRefusedQuestion(played, other);
  return { state: passed ? "drifts" : "differs", verdict, causes: [...causes, ...gaps], isRefusedQuestion: isRefused };
}
