import { VERDICT_LABELS, type VerdictKind } from "@/lib/claude/protocol/verdict";
import type { Reason, Step } from "@/lib/claude/session/trace";
import { workspacePath } from "@/lib/machine/paths";
import type { Caveat } from "@/lib/machine/types";
import type { Style } from "./print";

const MOST_STDERR_LINES = 5;

const STYLES: Partial<Record<string, Style>> = {
  halted: "red",
  blocked: "red",
  unknown: "yellow",
  failed: "yellow",
  gap: "yellow",
  allowed: "green",
  "no-objection": "green",
  "never-started": "dim",
};

export const styleOf = (kind: VerdictKind | "gap"): Style => STYLES[kind] ?? "cyan";

const placed = (text: string, file?: string, line?: number): string =>
  file ? `${text} (${file}${line ? `:${line}` : ""})` : text;

const reasonLine = ({ text, file, line }: Reason): string => placed(text, file, line);

export const caveatLine = ({ message, file, line }: Caveat, projectDir: string): string =>
  placed(message, file && workspacePath(file, projectDir), line);

/** The reasons for one step's verdict, hook by hook. */
export function whyLines(step: Step): string[] {
  const hooks = step.kind === "event" ? step.hooks : [];
  return [
    ...hooks.flatMap(({ label, outcome, reasons, process }) => {
      const stderr = process?.stderr.split("\n").filter(Boolean).slice(0, MOST_STDERR_LINES) ?? [];
      const details = [...reasons.map(reasonLine), ...stderr.map((line) => `stderr: ${line}`)];
      return [`${label}: ${VERDICT_LABELS[outcome]}`, ...details.map((line) => `  ${line}`)];
    }),
    ...(step.reasons ?? []).map(reasonLine),
  ];
}
