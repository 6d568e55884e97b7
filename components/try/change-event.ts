import { usePlayground } from "@/components/playground/store";
import type { EventScenario } from "@/lib/claude/scenario";

export function changeEvent(changes: Partial<EventScenario>, group?: string): void {
  usePlayground
    .getState()
    .change((workspace) => ({ ...workspace, event: { ...workspace.event, ...changes } }), { group });
}
