import clsx from "clsx";
import { CircleStop, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { RichText } from "@/components/ui/rich-text";
import { TONE_FILL, TONE_TEXT, type Tone } from "@/components/ui/tone";
import { useLasts } from "@/components/ui/use-lasts";
import type { Verdict } from "@/lib/claude/session/trace";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import type { Caveat } from "@/lib/machine/types";
import { CaveatNote } from "./caveats";

const SLOW_MS = 300;

interface VerdictBannerProps {
  verdict?: Verdict;
  /** Why there is no verdict. */
  error?: string;
  caveats?: Caveat[];
  running: boolean;
  /** The machine that the verdict is for. */
  machine?: string;
}

function lookOf({ verdict, error }: VerdictBannerProps): {
  label: string;
  icon: LucideIcon;
  tone: Tone;
  sentence: string;
} {
  if (error) return { label: "No verdict", icon: CircleStop, tone: "warn", sentence: error };
  if (!verdict)
    return {
      label: "Starting",
      icon: LoaderCircle,
      tone: "neutral",
      sentence: "The sandbox is getting ready to run your hooks.",
    };
  return { ...VERDICT_LOOK[verdict.kind], sentence: verdict.sentence };
}

export function VerdictBanner(props: VerdictBannerProps): ReactNode {
  const { verdict, error, caveats = [], running, machine } = props;
  const { label, icon: Icon, sentence, ...look } = lookOf(props);
  const isSlow = useLasts(running, SLOW_MS);
  const tone = isSlow ? "neutral" : look.tone;
  return (
    <div
      role="status"
      aria-label="Verdict"
      aria-busy={running}
      data-verdict={error ? "error" : verdict?.kind}
      className={clsx("rounded-lg px-3.5 py-3 transition-colors", TONE_FILL[tone])}
    >
      <CaveatNote caveats={caveats} />
      <p className={clsx("flex items-center gap-2 text-base font-semibold", TONE_TEXT[tone])}>
        <Icon aria-hidden strokeWidth={2.25} className={clsx("size-4.5", !verdict && !error && "animate-spin")} />
        {label}
        <span className="sr-only">: </span>
        {machine && verdict && !error && <span className="text-xs font-normal text-ink">on {machine} </span>}
        {isSlow && (verdict || error) && (
          <span aria-hidden className="ml-auto animate-late text-xs font-normal text-ink">
            Out of date: still running…
          </span>
        )}
      </p>
      <p className="mt-0.5 pl-6.5 wrap-anywhere">
        <RichText text={sentence} />
      </p>
    </div>
  );
}
