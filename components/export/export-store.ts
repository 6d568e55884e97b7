import { create } from "zustand";
import type { Target } from "@/lib/workspace/export/targets";

export interface ExportChoices {
  /** The workspace that these choices were made for. */
  workspaceId?: string;
  sourceFile?: string;
  target?: Target;
  existing: string;
  hooksOnly: boolean;
  keepBoth: ReadonlySet<string>;
}

export const NO_CHOICES: ExportChoices = { existing: "", hooksOnly: false, keepBoth: new Set() };

/** Outlives the dialog, so that closing it loses no pasted text. It is never stored: settings can hold secrets. */
export const useExportChoices = create<ExportChoices>(() => NO_CHOICES);
