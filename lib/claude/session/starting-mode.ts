import type { Environment } from "@/lib/claude/environment";
import { listedRules } from "@/lib/claude/permissions/rule";
import type { PermissionRule } from "@/lib/claude/permissions/ruling";
import type { Configuration } from "./parts";

/** The permission mode that a session starts in: the one chosen, or else the one in the settings. */
export function startingMode({ setup, settings }: Configuration): string {
  const { permissionMode, pinsMode } = setup.environment;
  const chosen = permissionMode === "default" && !pinsMode ? undefined : permissionMode;
  const usable = [chosen, settings.defaultMode].find((mode) => mode && !settings.disabledModes.includes(mode));
  return usable === undefined || usable === "manual" ? "default" : usable;
}

/** The permission rules that were given on the command line. */
export function flagRules({ allowedTools, disallowedTools }: Environment): PermissionRule[] {
  return [
    ...listedRules(allowedTools).map((rule): PermissionRule => ({ ...rule, behavior: "allow" })),
    ...listedRules(disallowedTools).map((rule): PermissionRule => ({ ...rule, behavior: "deny" })),
  ];
}
