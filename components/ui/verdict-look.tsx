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
import { VERDICT_LABELS, type VerdictKind } from "@/lib/claude/protocol/verdict";

/** Each verdict has its own word and icon, so colour is never the only sign. */
export const VERDICT_LOOK: Record<VerdictKind, { label: string; icon: LucideIcon; tone: Tone }> = {
  halted: { label: VERDICT_LABELS.halted, icon: OctagonPause, tone: "danger" },
  blocked: { label: VERDICT_LABELS.blocked, icon: Ban, tone: "danger" },
  unknown: { label: VERDICT_LABELS.unknown, icon: CircleStop, tone: "warn" },
  asks: { label: VERDICT_LABELS.asks, icon: CircleQuestionMark, tone: "accent" },
  rewritten: { label: VERDICT_LABELS.rewritten, icon: PencilLine, tone: "accent" },
  allowed: { label: VERDICT_LABELS.allowed, icon: ShieldCheck, tone: "good" },
  failed: { label: VERDICT_LABELS.failed, icon: TriangleAlert, tone: "warn" },
  informed: { label: VERDICT_LABELS.informed, icon: MessageSquareText, tone: "info" },
  warned: { label: VERDICT_LABELS.warned, icon: BellRing, tone: "info" },
  "no-objection": { label: VERDICT_LABELS["no-objection"], icon: Check, tone: "good" },
  "never-started": { label: VERDICT_LABELS["never-started"], icon: CircleDashed, tone: "neutral" },
};

export function VerdictBadge({ kind }: { kind: VerdictKind }): ReactNode {
  const { label, icon, tone } = VERDICT_LOOK[kind];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}
