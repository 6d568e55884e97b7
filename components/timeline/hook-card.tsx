import clsx from "clsx";
import { CircleAlert, Ellipsis, Power, Trash2, Webhook } from "lucide-react";
import { memo, useState, type ReactNode } from "react";
import { CARD } from "@/components/lifecycle/lifecycle-picture";
import * as actions from "@/components/store/hook-actions";
import { usePlayground } from "@/components/store/playground";
import { IconButton } from "@/components/ui/button";
import { Menu } from "@/components/ui/menu";
import { dialogOnDemand, onDemand } from "@/components/ui/on-demand";
import { RichText } from "@/components/ui/rich-text";
import { TONE_TEXT } from "@/components/ui/tone";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import { focusNear, onCardKey } from "./card-actions";
import { draggable } from "./drag";
import type { ShownHook } from "./use-hooks";

const CardMenu = onDemand(async () => (await import("./card-menu")).CardMenu);
const MoveDialog = dialogOnDemand("Move the hook", async () => (await import("./move-dialog")).MoveDialog);

// In a crowded band, a card has as many lines as its neighbours leave it.
const SENTENCE = clsx(
  "line-clamp-3 font-medium wrap-anywhere in-data-map:line-clamp-4",
  "crowded:text-[0.6875rem]/3.5 crowded:[&_code]:font-sans crowded:[&_code]:text-[1em] crowded:[&_code]:mx-0 crowded:[&_code]:font-semibold crowded:[&_code]:[word-spacing:0]",
  "crowded:in-data-[rows='1']:line-clamp-6 crowded:in-data-[rows='2']:line-clamp-4 crowded:in-data-[rows='4']:line-clamp-2",
  "folded:line-clamp-1! folded:break-all",
);

// Where cards are narrow, the marks sit on the corner and leave the width to the sentence.
const MARKS = clsx(
  "flex shrink-0 items-center gap-1 empty:hidden",
  "narrow:absolute narrow:-top-2 narrow:-right-0.5 narrow:gap-0.5 narrow:rounded-full narrow:bg-raised narrow:px-0.5 narrow:py-px narrow:ring narrow:ring-line narrow:[&_svg]:my-0 narrow:[&_svg]:size-2.75",
  "folded:static folded:bg-transparent folded:p-0 folded:ring-0 folded:@max-[3rem]:*:not-first:sr-only",
);

function Marks({ problems, outcome }: Pick<ShownHook, "problems" | "outcome">): ReactNode {
  const look = outcome && outcome !== "never-started" ? VERDICT_LOOK[outcome] : undefined;
  const hasError = problems.some(({ severity }) => severity === "error");
  return (
    <span className={MARKS}>
      {look && (
        <look.icon role="img" aria-label={look.label} className={clsx("my-px size-3.25", TONE_TEXT[look.tone])} />
      )}
      {problems.length > 0 && (
        <span
          className={clsx(
            "flex items-center gap-0.5 text-[0.6875rem]/3.75 font-medium narrow:text-[0.625rem]/3",
            hasError ? "text-danger" : "text-warn",
          )}
        >
          <CircleAlert aria-hidden className="size-3" />
          {problems.length}
          <span className="sr-only">{problems.length === 1 ? " problem" : " problems"}</span>
        </span>
      )}
    </span>
  );
}

// Flat values, so that a keystroke elsewhere redraws no card.
interface HookCardProps extends HookRef, Pick<ShownHook, "sentence" | "label" | "problems" | "outcome"> {
  detail: string;
  note?: string;
  /** Says what its first problem is. */
  spellsOut?: boolean;
  isFirst: boolean;
  isLast: boolean;
}

const HookCard = memo(function HookCard(props: HookCardProps): ReactNode {
  const { file, event, group, index, sentence, label, detail, note, problems, outcome, isFirst, isLast } = props;
  const at = { file, event, group, index };
  const key = hookKey(at);
  const isSelected = usePlayground(({ selection }) => selection !== null && hookKey(selection) === key);
  const [isMoving, setMoving] = useState(false);
  const place = { at, label, isFirst, isLast };
  return (
    <li
      {...draggable((to) => actions.move(at, to))}
      className={clsx(
        CARD,
        "group/card folded:@container folded:h-6 folded:min-w-6 folded:flex-1 folded:rounded-md",
        isSelected && "folded:grow-6",
        isSelected ? "border-accent ring-2 ring-accent/15" : "hover:border-line-strong",
      )}
    >
      <button
        type="button"
        aria-current={isSelected}
        title={[
          sentence,
          detail.includes(label) ? detail : `${label} · ${detail}`,
          ...problems.map(({ title }) => title),
        ]
          .join("\n")
          .replaceAll("`", "")}
        onClick={() => actions.select(at)}
        onKeyDown={(pressed) => onCardKey(place, pressed)}
        className="flex size-full items-start gap-1 rounded-lg px-2.5 py-1.5 text-left max-lg:pr-8 crowded:px-1.75 crowded:py-1 lg:in-data-map:px-2 lg:in-data-map:py-1 folded:items-center folded:justify-center folded:py-0 folded:@max-[5rem]:px-0"
      >
        <span className="min-w-0 grow folded:@max-[5rem]:sr-only">
          <span className={SENTENCE}>
            <RichText plain text={sentence} />
          </span>{" "}
          <span className="line-clamp-1 text-[0.6875rem] wrap-anywhere text-muted in-data-map:line-clamp-3 crowded:sr-only">
            {detail}
          </span>
          {note && <span className="block text-[0.6875rem] text-accent tabular-nums"> {note}</span>}
          {props.spellsOut && problems[0] && (
            <span className="line-clamp-2 text-[0.6875rem]/3.75 wrap-anywhere text-danger">
              <RichText plain text={problems[0].title} />
            </span>
          )}
        </span>
        {!detail.includes(label) && <span className="sr-only"> {label} </span>}
        {problems.length === 0 && (!outcome || outcome === "never-started") && (
          <Webhook aria-hidden className="hidden size-3 text-muted folded:@max-[5rem]:block" />
        )}
        <Marks problems={problems} outcome={outcome} />
      </button>
      <span className="absolute right-px bottom-px flex rounded-md bg-raised group-focus-within/card:opacity-100 group-hover/card:opacity-100 has-aria-expanded:opacity-100 lg:pointer-fine:opacity-0 folded:-right-px folded:-bottom-px folded:scale-85 folded:@max-[5rem]:hidden">
        <Menu trigger={<IconButton icon={Ellipsis} label={`Actions for ${label}`} />}>
          <CardMenu place={place} onMove={() => setMoving(true)} />
        </Menu>
      </span>
      {isMoving && <MoveDialog hook={at} onClose={() => setMoving(false)} />}
    </li>
  );
});

function ParkedCard({ hook: { sentence, label, event }, at }: { hook: ShownHook; at: number }): ReactNode {
  const refocus = (): void => focusNear(event);
  return (
    <li
      title={label}
      className="flex items-center rounded-lg border border-dashed border-line-strong py-0.5 pr-0.5 pl-2 text-xs/4 text-muted folded:h-6 folded:min-w-14 folded:flex-1 folded:rounded-md"
    >
      <span className="line-clamp-2 min-w-0 grow folded:line-clamp-1">
        Off: <RichText plain text={sentence} />
      </span>
      <IconButton icon={Power} label={`Switch on ${label}`} onClick={() => actions.switchOn(at).then(refocus)} />
      <IconButton
        icon={Trash2}
        label={`Delete ${label}`}
        onClick={() => actions.removeParked(at, label).then(refocus)}
      />
    </li>
  );
}

/** The cards of one event's hooks, with the small print that `describe` gives each. */
export function cardsOf(
  hooks: ShownHook[],
  describe: (hook: ShownHook) => Pick<HookCardProps, "detail" | "note" | "spellsOut">,
): ReactNode[] {
  const fileAt = (position: number): string | undefined => {
    const at = hooks[position]?.at;
    return typeof at === "object" ? at.file : undefined;
  };
  return hooks.map((hook, position) => {
    const { key, at, sentence, label, problems, outcome } = hook;
    if (typeof at === "number") return <ParkedCard key={key} hook={hook} at={at} />;
    return (
      <HookCard
        key={key}
        {...{ ...at, sentence, label, problems, outcome, ...describe(hook) }}
        isFirst={fileAt(position - 1) !== at.file}
        isLast={fileAt(position + 1) !== at.file}
      />
    );
  });
}
