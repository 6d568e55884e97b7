import clsx from "clsx";
import { CircleStop, LoaderCircle, Unplug, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { RichText } from "@/components/ui/rich-text";
import { TONE_FILL, TONE_TEXT, type Tone } from "@/components/ui/tone";
import type { Verdict } from "@/lib/claude/session/trace";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";

interface VerdictBannerProps {
  verdict?: Verdict;
  /** Why there is no verdict. */
  error?: string;
  /** What the playground could not reproduce. It is said before the verdict, which may rest on it. */
  gaps?: number;
  running: boolean;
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
  const { verdict, error, gaps = 0, running } = props;
  const { label, icon: Icon, tone, sentence } = lookOf(props);
  return (
    <div
      role="status"
      aria-label="Verdict"
      aria-busy={running}
      data-verdict={error ? "error" : verdict?.kind}
      className={clsx(
        "rounded-lg px-3.5 py-3 transition-opacity",
        TONE_FILL[tone],
        running && verdict && "opacity-55 delay-300",
      )}
    >
      {gaps > 0 && (
        <p className="mb-2 flex gap-2 border-b border-ink/10 pb-2 text-xs">
          <Unplug aria-hidden className="mt-px size-3.5 shrink-0" />
          This run met a gap in the playground, not a bug in your hook. On your machine the verdict may differ.{" "}
        </p>
      )}
      <p className={clsx("flex items-center gap-2 text-base font-semibold", TONE_TEXT[tone])}>
        <Icon aria-hidden strokeWidth={2.25} className={clsx("size-4.5", !verdict && !error && "animate-spin")} />
        {label}
        <span className="sr-only">: </span>
        {running && (verdict || error) && (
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
