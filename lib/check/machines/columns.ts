import type { Environment } from "@/lib/claude/environment";
import { PLATFORM_BASICS, PLATFORM_NAMES, platformLabel, type PlatformName } from "@/lib/machine/platform/names";

export type MachineId = PlatformName | "headless";

export interface Column {
  id: MachineId;
  label: string;
  /** Its verdicts rest on Claude Code's documentation, and on no recording. */
  fromDocumentation: boolean;
}

/** Every system, then `claude -p`. */
export function columnsFor(environment: Environment): Column[] {
  const systems = PLATFORM_NAMES.map((platform) => ({
    id: platform,
    label: platformLabel({ ...environment, platform }),
    fromDocumentation: PLATFORM_BASICS[platform].isFromDocumentation ?? false,
  }));
  return [...systems, { id: "headless", label: "claude -p", fromDocumentation: false }];
}
