import clsx from "clsx";
import { Repeat, TimerOff, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_TEXT, type Tone } from "@/components/ui/tone";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import type { Bar } from "@/lib/check/waterfall/bars";
import { isNoticeable } from "@/lib/check/waterfall/duration";
import type { PlacedBar } from "@/lib/check/waterfall/lanes";

export const ROW_HEIGHT = 24;
const GAP = 2;
const ICON_ROOM = 13;
const CHARACTER_WIDTH = 5.5;
const LEAST_LABEL_ROOM = 34;

/** The three ways in which a length is drawn, in the text's colour. */
export const FILLS = {
  scripted: "bg-current",
  standIn: "border border-current/45 bg-[color-mix(in_srgb,currentColor_11%,var(--color-surface))]",
  background:
    "border border-current/45 bg-[repeating-linear-gradient(135deg,color-mix(in_srgb,currentColor_20%,var(--color-surface))_0_2px,var(--color-surface)_2px_6px)]",
};

const ACTOR_TONES: Record<string, Tone> = { Claude: "accent", Subagent: "accent", Tools: "info" };

function lookOf({ kind, verdict, lane }: Bar): { tone: Tone; icon?: LucideIcon } {
  if (kind === "timeout") return { tone: "warn", icon: TimerOff };
  if (kind === "loop") return { tone: "danger", icon: Repeat };
  return verdict ? VERDICT_LOOK[verdict] : { tone: ACTOR_TONES[lane] ?? "neutral" };
}

function fillOf({ kind, scripted }: Bar): string {
  if (kind === "refused") return "border border-dashed border-current bg-surface";
  if (kind === "loop") return "rounded-t-none border-x-2 border-b-2 border-current bg-danger-soft";
  if (kind === "background") return FILLS.background;
  return isNoticeable(scripted) ? FILLS.scripted : FILLS.standIn;
}

/** Its label stands inside it, or after it where there is more room. */
export function BarView({ bar, isCurrent }: { bar: PlacedBar; isCurrent: boolean }): ReactNode {
  const { left, right, row, roomUntil, label, step } = bar;
  const { tone, icon: Icon } = lookOf(bar);
  const fill = fillOf(bar);
  const width = Math.max(right - left - GAP, GAP);
  const inside = width - (Icon ? ICON_ROOM : 0) - 10;
  const after = bar.isRoutine ? 0 : roomUntil - right - 8;
  const isInside = inside >= Math.min(label.length * CHARACTER_WIDTH, Math.max(after, LEAST_LABEL_ROOM));
  const isSolid = fill === FILLS.scripted;
  return (
    <div
      data-bar={bar.kind ?? ""}
      data-step={step}
      title={label || undefined}
      style={{ left, top: row * ROW_HEIGHT + 3 }}
      className={clsx(
        "absolute flex h-4.5 items-center gap-1 text-[0.6875rem] whitespace-nowrap",
        TONE_TEXT[tone],
        isCurrent && "z-15",
      )}
    >
      <span style={{ width }} className={clsx("flex h-full shrink-0 rounded hover:brightness-110", fill)}>
        <span
          className={clsx(
            "flex min-w-0 items-center gap-1 font-medium",
            isInside ? "sticky left-(--names) px-1" : "mx-auto",
            isSolid && "text-surface",
          )}
        >
          {Icon && width >= ICON_ROOM && <Icon aria-hidden strokeWidth={2.5} className="size-2.75 shrink-0" />}
          {isInside && <span className={clsx("truncate", !isSolid && "text-ink")}>{label}</span>}
        </span>
      </span>
      {!isInside && after >= LEAST_LABEL_ROOM && (
        <span style={{ maxWidth: after }} className="truncate rounded-sm bg-surface text-ink">
          {label}
        </span>
      )}
    </div>
  );
}
