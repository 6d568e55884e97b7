import { Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import type { Happened } from "@/lib/check/replay/recorded";
import type { ReplayKind } from "@/lib/check/replay/result";

export const KIND_LOOK: Record<ReplayKind, (typeof VERDICT_LOOK)["blocked"]> = {
  ...VERDICT_LOOK,
  // Most rows are these, and colour is kept for those that matter.
  "no-objection": { ...VERDICT_LOOK["no-objection"], tone: "neutral" },
  gap: { label: "Met a gap", icon: Unplug, tone: "warn" },
};

export function KindBadge({ kind }: { kind: ReplayKind }): ReactNode {
  const { label, icon, tone } = KIND_LOOK[kind];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

export const HAPPENED: Record<Happened, { label: string; sentence: string }> = {
  ran: { label: "Ran", sentence: "The call ran." },
  failed: { label: "Failed", sentence: "The call ran, and failed." },
  refused: { label: "You refused", sentence: "You refused the call." },
  stopped: { label: "Denied", sentence: "A hook or a permission rule of that time denied the call." },
  interrupted: { label: "Interrupted", sentence: "The call was interrupted or cancelled." },
  invalid: {
    label: "Bad input",
    sentence:
      "Claude Code refused the call's input, which it does before any hook starts. So it is counted as never started.",
  },
  unknown: { label: "No result", sentence: "The transcript holds no result for the call." },
};

const DAY_AND_TIME = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

export const whenOf = (at: number | undefined): string => (at ? DAY_AND_TIME.format(at) : "");
