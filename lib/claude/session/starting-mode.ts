import type { Environment } from "@/lib/claude/environment";
import { listedRules } from "@/lib/claude/permissions/rule";
import type { PermissionRule } from "@/lib/claude/permissions/ruling";
import type { Reason } from "@/lib/claude/protocol/reasons";
import type { Configuration } from "./parts";

/** With no flag and no setting, a terminal starts in auto mode if its model and account have that, and `claude -p` does not. */
const builtInMode = ({ headless }: Environment): string => (headless ? "default" : "auto");

/** The permission mode that a session starts in: the one chosen, or else the one in the settings. */
export function startingMode({ setup: { environment }, settings }: Configuration): string {
  const { permissionMode, pinsMode } = environment;
  const chosen = permissionMode === "default" && !pinsMode ? undefined : permissionMode;
  const modes = [chosen, settings.defaultMode, pinsMode === false && builtInMode(environment)];
  const usable = modes.find((mode) => mode && !settings.disabledModes.includes(mode)) || "default";
  return usable === "manual" ? "default" : usable;
}

/** Why a call that asks here may not ask in a real terminal, when nothing has named a mode. */
export function unnamedModeReason({ setup: { environment }, settings }: Configuration): Reason[] {
  const isNamed = environment.pinsMode ?? settings.defaultMode ?? settings.disabledModes.includes("auto");
  if (isNamed || builtInMode(environment) === "default") return [];
  const text =
    "With no flag and no `defaultMode`, Claude Code may start in auto mode, where a model decides in your place. Environment has the mode.";
  return [{ code: "permission-mode", text }];
}

/** The permission rules that were given on the command line. */
export function flagRules({ allowedTools, disallowedTools }: Environment): PermissionRule[] {
  return [
    ...listedRules(allowedTools).map((rule): PermissionRule => ({ ...rule, behavior: "allow" })),
    ...listedRules(disallowedTools).map((rule): PermissionRule => ({ ...rule, behavior: "deny" })),
  ];
}
