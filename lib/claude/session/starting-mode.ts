import type { Configuration } from "./parts";

/** The permission mode that a session starts in: the one chosen, or else the one in the settings. */
export function startingMode({ setup, settings }: Configuration): string {
  const { permissionMode, pinsMode } = setup.environment;
  const chosen = permissionMode === "default" && !pinsMode ? undefined : permissionMode;
  const usable = [chosen, settings.defaultMode].find((mode) => mode && !settings.disabledModes.includes(mode));
  return usable === undefined || usable === "manual" ? "default" : usable;
}
