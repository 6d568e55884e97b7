import type { Workspace } from "@/lib/workspace/format";
import { indented, paint, print, showProgress, type Part } from "../terminal/print";
import { outcomeOf, type Bench, type Outcome } from "./outcome";

export type Totals = Record<Outcome["status"], number>;

export interface Results extends Totals {
  /** In the order of the workspace's tests. */
  tests: Outcome[];
}

const MARKS: Record<Outcome["status"], Part> = {
  passed: paint("green", "ok    "),
  failed: paint("red", "FAIL  "),
  skipped: paint("yellow", "skip  "),
};

export async function runSuite(
  workspace: Workspace,
  bench: Bench,
  onOutcome?: (outcome: Outcome) => void,
): Promise<Results> {
  const results: Results = { passed: 0, failed: 0, skipped: 0, tests: [] };
  for (const test of workspace.tests) {
    showProgress(`Test ${results.tests.length + 1} of ${workspace.tests.length}`);
    const outcome = await outcomeOf(workspace, test, bench);
    results[outcome.status]++;
    results.tests.push(outcome);
    onOutcome?.(outcome);
  }
  return results;
}

export function printOutcome({ status, name, notes }: Outcome): void {
  print(MARKS[status], name);
  for (const text of notes) print(indented(text, 8));
}

export function printTotals({ passed, failed, skipped }: Results): void {
  print("\n", paint(failed > 0 ? "red" : "green", `${passed} passed, ${failed} failed, ${skipped} skipped`));
}
