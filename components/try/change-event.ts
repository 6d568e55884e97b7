import { usePlayground } from "@/components/store/playground";
import type { EventScenario } from "@/lib/claude/scenario";

export function changeEvent(changes: Partial<EventScenario>, group?: string): void {
  usePlayground
    .getState()
    .change((workspace) => ({ ...workspace, event: { ...workspace.event, ...changes } }), { group });
}
