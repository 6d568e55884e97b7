import { describeScenario } from "@/lib/check/tests/describe";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { SavedTest } from "@/lib/claude/scenario";
import type { ReplayKind } from "./result";
import type { RecordedRun } from "./run-for";

export type Wish = "blocked" | "passes";

const PASSING: VerdictKind[] = ["allowed", "rewritten", "informed", "warned", "no-objection", "never-started"];

/** A row that already passes is held to the way in which it does. */
export function testFrom({ scenario, environment }: RecordedRun, kind: ReplayKind, wish: Wish): SavedTest {
  const { session_id, tool_use_id, ...payload } = scenario.payload;
  const expected = wish === "blocked" ? "blocked" : (PASSING.find((each) => each === kind) ?? "no-objection");
  return {
    name: describeScenario(scenario),
    scenario: { ...scenario, payload },
    ...(environment && { environment }),
    expected,
  };
}
