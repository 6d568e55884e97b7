import { create } from "zustand";
import type { HookSummary } from "@/lib/check/replay/summary";

export interface ReplayCounts {
  /** By `hookKey`. */
  byHook?: ReadonlyMap<string, HookSummary>;
  /** What was replayed, as in "121 made-up calls". */
  basis?: string;
}

/** From the last replay. Empty before one, and once the hooks have changed since. */
export const useReplayCounts = create<ReplayCounts>(() => ({}));
