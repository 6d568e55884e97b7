import clsx from "clsx";
import { Bot, BotMessageSquare, Repeat, User, Wrench, type LucideIcon } from "lucide-react";
import { memo, type ReactNode } from "react";
import { findHook } from "@/components/store/focus";
import { usePlayground } from "@/components/store/playground";
import { useSentences } from "@/components/store/sentences";
import { RichText } from "@/components/ui/rich-text";
import type { Actor } from "@/lib/check/waterfall/bars";
import type { Lane } from "@/lib/check/waterfall/lanes";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { BarView, ROW_HEIGHT } from "./bar";

const ACTOR_ICONS: Record<Actor, LucideIcon> = {
  You: User,
  Claude: Bot,
  Subagent: BotMessageSquare,
  Tools: Wrench,
  "Stop loops": Repeat,
};

export const NAME_CELL = "sticky left-0 z-20 w-(--names) shrink-0 border-r bg-surface";

const HookName = memo(function HookName({ label, ...ref }: HookRef & { label: string }): ReactNode {
  const sentenceOf = useSentences();
  // Typing in the story changes no file, and reads no hook again.
  const files = usePlayground(({ workspace }) => workspace.files);
  const workspace = { ...usePlayground.getState().workspace, files };
  const entry = findHook(workspace, ref);
  const sentence = entry ? sentenceOf(workspace, entry) : label;

  function open(): void {
    usePlayground.getState().select(ref);
    usePlayground.setState({ pane: "edit" });
  }

  return (
    <button
      type="button"
      title={`${ref.event}: ${sentence.replaceAll("`", "")} (${label})`}
      onClick={open}
      className="flex h-6 w-full items-center gap-2 px-3 text-left -outline-offset-2 hover:text-accent"
    >
      <span className="min-w-0 grow truncate">
        <RichText plain text={sentence} />
      </span>
      <span className="text-[0.625rem] text-muted @max-4xl:sr-only">{ref.event}</span>
    </button>
  );
});

function ActorName({ actor }: { actor: Actor }): ReactNode {
  const Icon = ACTOR_ICONS[actor];
  return (
    <span className="flex h-6 items-center gap-1.5 px-3 font-medium whitespace-nowrap">
      <Icon aria-hidden className="size-3.5 shrink-0 text-muted" />
      {actor}
    </span>
  );
}

interface LaneRowProps {
  lane: Lane;
  isFirstHook: boolean;
  current: number | undefined;
  /** The stretch whose bars are drawn. */
  from: number;
  to: number;
}

export const LaneRow = memo(function LaneRow({ lane, isFirstHook, current, from, to }: LaneRowProps): ReactNode {
  const { key, hook, rows, bars } = lane;
  return (
    <li className={clsx("flex text-xs hover:bg-ink/3", isFirstHook && "border-t")}>
      <div className={NAME_CELL}>
        {hook ? <HookName {...hook.ref} label={hook.label} /> : <ActorName actor={key as Actor} />}
      </div>
      <div data-track style={{ height: rows * ROW_HEIGHT }} className="relative grow cursor-pointer">
        {bars.map(
          (bar, index) =>
            bar.right >= from &&
            bar.left <= to && (
              <BarView key={index} bar={bar} isCurrent={current !== undefined && bar.step === current} />
            ),
        )}
      </div>
    </li>
  );
});
