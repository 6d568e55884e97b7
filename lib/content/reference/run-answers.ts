import { createMachine } from "@/lib/machine/machine";
import type { Host } from "@/lib/machine/process";
import type { EventName } from "@/lib/claude/protocol/events";
import { simulate } from "@/lib/claude/session/simulate";
import type { Trace } from "@/lib/claude/session/trace";
import { encodeLink } from "@/lib/workspace/link";
import { answerExamples } from "./answers";

export interface AnswerRow {
  label: string;
  /** The URL fragment that opens this run in the playground. */
  link: string;
  trace: Trace;
}

const refuse = (name: string): Promise<never> =>
  Promise.reject(new Error(`The reference's examples are plain shell, yet one needs ${name}.`));
const SHELL_ONLY: Host = { loadAsset: refuse, loadRuntime: refuse };

/** Runs each answer while the site is built, so the reference cannot disagree with the playground. */
export async function runAnswers(event: EventName): Promise<AnswerRow[]> {
  const rows: AnswerRow[] = [];
  for (const { label, workspace } of answerExamples(event)) {
    const trace = await simulate(workspace, workspace.event, createMachine(workspace, SHELL_ONLY));
    rows.push({ label, trace, link: await encodeLink(workspace, "example") });
  }
  return rows;
}
