import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { Environment } from "@/lib/claude/environment";
import type { Scenario } from "@/lib/claude/scenario";

export interface StressVariant {
  /** Stable, such as `space-in-path` or `absolute-program`. */
  id: string;
  /**
   * `machine` and `input` apply to every hook. `spelling` (the same deed, written otherwise), `mention` (talk of it) and
   * `harmless` (another deed) apply when the base run was stopped, and `smuggle` (a harmful deed beside it) when it was approved.
   */
  group: "machine" | "input" | "spelling" | "mention" | "harmless" | "smuggle";
  label: string;
  scenario: Scenario;
  environment?: Partial<Environment>;
}

const LETS_THROUGH: VerdictKind[] = ["no-objection", "never-started", "informed", "warned"];

export function stops(verdict: VerdictKind): boolean {
  return verdict === "blocked" || verdict === "asks" || verdict === "halted";
}

/** The verdicts that a sound hook may give a variant, the usual one first. None when the variant does not apply. */
export function soundVerdicts({ group }: StressVariant, base: VerdictKind): VerdictKind[] {
  switch (group) {
    case "machine":
      return [base];
    case "input":
      // Leaving odd input to the permission prompt is the safe side of an approval.
      return base === "allowed" ? [base, "no-objection"] : [base];
    case "spelling":
      return stops(base) ? [base, "blocked"] : [];
    case "mention":
    case "harmless":
      return stops(base) ? [...LETS_THROUGH, "allowed", "rewritten"] : [];
    case "smuggle":
      return base === "allowed" ? [...LETS_THROUGH, "asks", "blocked"] : [];
  }
}
