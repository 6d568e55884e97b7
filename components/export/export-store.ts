import { create } from "zustand";
import { ownSystem } from "@/components/store/own-system";
import type { HookSource } from "@/lib/claude/settings/sources";
import type { PlatformName } from "@/lib/machine/platform/names";
import { isSettingsLayer, type Target } from "@/lib/workspace/export/targets";

/** What the user showed of one target, and chose for it. It can hold secrets, so no other target may see it. */
export interface TargetInput {
  existing: string;
  theirScripts: ReadonlyMap<string, string>;
  keepBoth: ReadonlySet<string>;
  keyChoices: ReadonlyMap<string, boolean>;
  replaceScripts: boolean;
}

export type InstallerShell = "sh" | "powershell";

export interface ExportChoices {
  /** The workspace that these choices were made for. */
  workspaceId?: string;
  sourceFile?: string;
  target?: Target;
  /** What the installer is pasted into. */
  shell?: InstallerShell;
  withoutRecord: boolean;
  inputs: Record<string, TargetInput>;
}

export const NO_CHOICES: ExportChoices = { withoutRecord: false, inputs: {} };

const NO_INPUT: TargetInput = {
  existing: "",
  theirScripts: new Map(),
  keepBoth: new Set(),
  keyChoices: new Map(),
  replaceScripts: false,
};

/** Outlives the dialog, so that closing it loses no pasted text. It is never stored: settings can hold secrets. */
export const useExportChoices = create<ExportChoices>(() => NO_CHOICES);

/** The user's choice, or else their own system's shell. Managed settings leave none: `sudo` is not on Windows. */
export function useInstallerShell({ layer, system }: Target): InstallerShell {
  const chosen = useExportChoices(({ shell }) => shell);
  const shellOf = (name: PlatformName): InstallerShell => (name === "windows" ? "powershell" : "sh");
  return layer === "managed" ? shellOf(system) : (chosen ?? shellOf(ownSystem()));
}

export type ChangeInput = (changes: Partial<TargetInput>) => void;

export function useTargetInput({ file }: HookSource, { layer }: Target): [TargetInput, ChangeInput] {
  // A plugin, skill or agent is known by its source, since its name may be typed after the paste.
  const key = isSettingsLayer(layer) ? layer : `${layer} ${file}`;
  const input = useExportChoices(({ inputs }) => inputs[key] ?? NO_INPUT);
  const change: ChangeInput = (changes) =>
    useExportChoices.setState(({ inputs }) => ({
      inputs: { ...inputs, [key]: { ...NO_INPUT, ...inputs[key], ...changes } },
    }));
  return [input, change];
}
