import type { ReactNode } from "react";
import { VERDICT_LOOK } from "./verdict-look";
import { Badge } from "./badge";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";

/** A verdict without its colour, for rows where red and green mean failing and passing. */
export function PlainVerdict({ kind }: { kind: VerdictKind }): ReactNode {
  const { icon, label } = VERDICT_LOOK[kind];
  return <Badge icon={icon}>{label}</Badge>;
}
