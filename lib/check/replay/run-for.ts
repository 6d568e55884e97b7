import type { Environment } from "@/lib/claude/environment";
import type { EventScenario } from "@/lib/claude/scenario";
import type { RecordedEvent } from "./recorded";

export interface RecordedRun {
  scenario: EventScenario;
  environment?: Partial<Environment>;
}

/** An event as a preview or a test needs it: its payload, and its branch where that is not the workspace's. */
export function runFor({ json, branch }: RecordedEvent, { git }: Environment): RecordedRun {
  const scenario: EventScenario = { kind: "event", payload: JSON.parse(json) };
  if (!branch || branch === git?.branch) return { scenario };
  return { scenario, environment: { git: { dirty: [], ...git, branch } } };
}
