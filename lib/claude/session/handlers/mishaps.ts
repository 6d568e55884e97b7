import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import { workspacePath } from "@/lib/machine/paths";
import type { Mishap, RunResult } from "@/lib/machine/types";

const MOST_LISTED = 5;

export function describeMishap({ kind, subject }: Mishap, projectDir: string): string {
  if (kind === "unflushed") return `Node exited before all of its ${subject} was written`;
  return `${quote(workspacePath(subject, projectDir))} could not be ${kind === "unsourced" ? "sourced" : "opened"}`;
}

/** Said even when the script hid the error, or coped with it. */
export function mishapReasons({ mishaps = [] }: RunResult, projectDir: string): Reason[] {
  return mishaps.slice(0, MOST_LISTED).map((mishap) => ({
    code: "mishap",
    text: `${describeMishap(mishap, projectDir)}${mishap.kind === "unflushed" ? ", and the rest was lost" : ": there is no such file"}.`,
    ...(mishap.file && { file: workspacePath(mishap.file, projectDir), line: mishap.line }),
  }));
}
