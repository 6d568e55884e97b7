import {
  Ban,
  BellRing,
  Check,
  CircleDashed,
  CircleQuestionMark,
  CircleStop,
  MessageSquareText,
  OctagonPause,
  PencilLine,
  ShieldCheck,
  TriangleAlert,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "./badge";
import type { Tone } from "./tone";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";

/** Each verdict has its own word and icon, so colour is never the only sign. */
export const VERDICT_LOOK: Record<VerdictKind, { label: string; icon: LucideIcon; tone: Tone }> = {
  halted: { label: "Claude stops", icon: OctagonPause, tone: "danger" },
  blocked: { label: "Blocked", icon: Ban, tone: "danger" },
  unknown: { label: "No verdict", icon: CircleStop, tone: "warn" },
  asks: { label: "Asks you", icon: CircleQuestionMark, tone: "accent" },
  rewritten: { label: "Rewritten", icon: PencilLine, tone: "accent" },
  allowed: { label: "Allowed", icon: ShieldCheck, tone: "good" },
  failed: { label: "Hook failed", icon: TriangleAlert, tone: "warn" },
  informed: { label: "Claude is told", icon: MessageSquareText, tone: "info" },
  warned: { label: "You are told", icon: BellRing, tone: "info" },
  "no-objection": { label: "No objection", icon: Check, tone: "good" },
  "never-started": { label: "Never started", icon: CircleDashed, tone: "neutral" },
};

export function VerdictBadge({ kind }: { kind: VerdictKind }): ReactNode {
  const { label, icon, tone } = VERDICT_LOOK[kind];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}
