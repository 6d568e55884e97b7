import type { WantedEvents } from "@/lib/check/replay/read/history";
import type { Reading } from "@/lib/sandbox/messages";
import type { HistoryInput, Scope } from "./history-store";

/** The start of a day, or of one after it, by the user's own clock. */
function startOf(day: string, daysLater = 0): number | undefined {
  const date = new Date(`${day}T00:00`);
  return date.setDate(date.getDate() + daysLater) || undefined;
}

export function readingOf(input: HistoryInput, scope: Scope, projectDir: string, events: WantedEvents): Reading {
  if (input.kind === "pasted") return { pasted: input, projectDir };
  const [since, until] = [
    scope.since ? startOf(scope.since) : undefined,
    scope.until ? startOf(scope.until, 1) : undefined,
  ];
  const sources = input.sources.filter(({ project }) => !scope.leftOut.has(project));
  return { sources, options: { projectDir, events, since, until } };
}

export function sizeOf(reading: Reading): number {
  return "pasted" in reading ? reading.pasted.text.length : reading.sources.reduce((sum, { size }) => sum + size, 0);
}
