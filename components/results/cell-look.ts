import { CircleCheck, CircleHelp, CircleX, Info, Minus, TriangleAlert, type LucideIcon } from "lucide-react";
import type { Tone } from "@/components/ui/tone";
import type { Cell, CellState } from "@/lib/check/machines/cell";

interface Look {
  word: string;
  icon: LucideIcon;
  tone: Tone;
}

/** Each state has its own word and icon, so colour is never the only sign. */
const LOOKS: Record<CellState, Look> = {
  ok: { word: "ok", icon: CircleCheck, tone: "good" },
  differs: { word: "differs", icon: CircleX, tone: "danger" },
  drifts: { word: "acts otherwise", icon: TriangleAlert, tone: "warn" },
  gap: { word: "not certain", icon: CircleHelp, tone: "warn" },
  skipped: { word: "not run", icon: Minus, tone: "neutral" },
};

export function lookOf({ state, causes, verdict }: Cell): Look {
  // A hook that fails everywhere is alike on each machine, and ok on none.
  if (state === "ok" && verdict === "failed") return { word: "fails", icon: TriangleAlert, tone: "warn" };
  return state === "ok" && causes.length > 0 ? { ...LOOKS.ok, icon: Info, tone: "info" } : LOOKS[state];
}
