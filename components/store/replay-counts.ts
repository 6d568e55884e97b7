import { create } from "zustand";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";

export interface ReplayCount {
  starts: number;
  /** What the hook itself came to, in the runs that met no gap. */
  outcomes: Partial<Record<VerdictKind, number>>;
}

/** By `hookKey`, from the last replay. Undefined before one, and once the hooks have changed since. */
export const useReplayCounts = create<{ byHook?: ReadonlyMap<string, ReplayCount> }>(() => ({}));
