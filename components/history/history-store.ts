import { create } from "zustand";
import type { PastedLines } from "@/lib/check/replay/pasted";
import type { WantedEvents } from "@/lib/check/replay/read/history";
import type { RecordedEvent } from "@/lib/check/replay/recorded";
import type { ReplayRow } from "@/lib/check/replay/result";
import type { Summary } from "@/lib/check/replay/summary";
import type { Reading } from "@/lib/sandbox/messages";
import type { Survey } from "@/lib/sandbox/replay/reader";
import type { Workspace } from "@/lib/workspace/format";
import type { Comparison } from "./comparison";

export type HistoryInput = (Survey & { kind: "transcripts" | "sample" }) | (PastedLines & { kind: "pasted" });

export interface Scope {
  /** Projects, by their recorded folders. */
  leftOut: ReadonlySet<string>;
  /** Days as a date field gives them, or empty. Both are included. */
  since: string;
  until: string;
}

export interface Replay {
  workspace: Workspace;
  workspaceId: string;
  input: HistoryInput;
  scope: Scope;
  reading: Reading;
  events: WantedEvents;
  status: "running" | "done" | "stopped";
  error?: string;
  /** From 0 to 1. */
  progress: number;
  rows: ReplayRow[];
  summary: Summary;
  /** By row id: the events of the first rows that have a verdict. Any other is read again when it is needed. */
  kept: ReadonlyMap<string, RecordedEvent>;
}

/** It lives in memory alone, apart from the workspace, so nothing of a transcript reaches a link, an export or storage. */
export interface HistoryState {
  input?: HistoryInput;
  scope: Scope;
  isOpening: boolean;
  /** Of the files that are being opened. */
  openedShare?: number;
  /** Why what was dropped gave nothing to replay. */
  openingError?: string;
  replay?: Replay;
  comparison: Comparison;
}

export const NO_HISTORY: HistoryState = {
  scope: { leftOut: new Set(), since: "", until: "" },
  isOpening: false,
  comparison: {},
};

export const useHistory = create<HistoryState>(() => NO_HISTORY);
