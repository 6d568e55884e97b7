import clsx from "clsx";
import { Ban, Check, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import type { Wish } from "@/lib/check/replay/as-test";
import type { Group } from "@/lib/check/replay/groups";
import { isQuiet, type ReplayKind, type ReplayRow } from "@/lib/check/replay/result";
import { figure } from "@/lib/check/replay/sentence";
import { EVENTS } from "@/lib/claude/protocol/events";
import { HAPPENED, KIND_LOOK, KindBadge, whenOf } from "./looks";

export const ROW_HEIGHT = 30;

/** Columns that give way as the table narrows. */
export const COLUMNS = {
  hook: "hidden @4xl:table-cell",
  then: "hidden @xl:table-cell",
  when: "hidden @5xl:table-cell",
  tests: "hidden @md:table-cell",
};

const CELL = "truncate px-2 text-xs text-muted shadow-[inset_0_-1px_var(--color-line)]";
const OPENER = "flex h-6 w-full min-w-0 items-center gap-2 rounded text-left -outline-offset-1";

/** A call that no hook had a word on runs on into the empty Hook column. */
const RUNS_ON = "@4xl:overflow-visible @4xl:*:relative @4xl:*:w-[calc(100%+27cqw)]";

const oneLine = (text: string): string => text.replaceAll("\n", " ⏎ ");

function Tool({ row: { event, tool } }: { row: ReplayRow }): ReactNode {
  return (
    <span className="shrink-0 text-muted">
      {event === "PreToolUse" ? tool : [event, tool].filter(Boolean).join(" ")}
    </span>
  );
}

interface RowProps {
  /** Counted from the table's head. */
  index: number;
  /** Who decided the verdict. Backticks mark code. */
  decider: string;
}

/** The most notable thing that came of a group's calls. */
function whatHappenedTo(rows: ReplayRow[]): string {
  for (const ending of ["refused", "failed", "ran"]) {
    const count = rows.reduce((sum, { happened }) => sum + Number(happened === ending), 0);
    if (count > 0) return `${count === rows.length ? "All" : figure(count)} ${ending}`;
  }
  return "";
}

interface GroupRowProps extends RowProps {
  group: Group;
  isOpen: boolean;
  onToggle: () => void;
}

export function GroupRow({ index, decider, group: { rows }, isOpen, onToggle }: GroupRowProps): ReactNode {
  const [first] = rows;
  return (
    <tr
      aria-rowindex={index}
      style={{ height: ROW_HEIGHT }}
      className="cursor-pointer hover:bg-canvas"
      onClick={onToggle}
    >
      <td className={clsx(CELL, "pl-3")}>
        <KindBadge kind={first.kind} />
      </td>
      <td className={clsx(CELL, isQuiet(first.kind) && RUNS_ON)}>
        <button type="button" aria-expanded={isOpen} className={OPENER}>
          <ChevronRight aria-hidden className={clsx("size-3 shrink-0", isOpen && "rotate-90")} />
          <Tool row={first} />{" "}
          {first.shape && <span className="truncate font-mono font-semibold text-ink">{first.shape}</span>}{" "}
          <Badge>{figure(rows.length)}</Badge>{" "}
          {!isOpen && <span className="min-w-0 flex-1 truncate font-mono">{oneLine(first.subject)}</span>}
        </button>
      </td>
      <td className={clsx(CELL, COLUMNS.hook)}>
        <RichText plain text={decider} />
      </td>
      <td className={clsx(CELL, COLUMNS.then)}>{whatHappenedTo(rows)}</td>
      <td className={clsx(CELL, COLUMNS.when)} />
      <td className={clsx(CELL, COLUMNS.tests)} />
    </tr>
  );
}

interface EventRowProps extends RowProps {
  row: ReplayRow;
  isInGroup: boolean;
  isSelected: boolean;
  /** Its verdict in the replay that this one is compared with, if that differs. */
  was?: ReplayKind;
  onSelect: () => void;
  onWish: (wish: Wish) => void;
}

export function EventRow({
  index,
  decider,
  row,
  isInGroup,
  isSelected,
  was,
  onSelect,
  onWish,
}: EventRowProps): ReactNode {
  const { event, kind, subject, says, happened, at, agent } = row;
  const isOdd = happened === "refused" || happened === "failed";
  return (
    <tr
      aria-rowindex={index}
      style={{ height: ROW_HEIGHT }}
      className={clsx("group cursor-pointer", isSelected ? "bg-accent-soft" : "hover:bg-canvas")}
      onClick={onSelect}
    >
      <td className={clsx(CELL, "pl-3")}>
        {isInGroup ? <span className="sr-only">{KIND_LOOK[kind].label}</span> : <KindBadge kind={kind} />}
      </td>
      <td className={clsx(CELL, isQuiet(kind) && RUNS_ON)}>
        <button
          type="button"
          aria-current={isSelected}
          title={subject}
          className={clsx(OPENER, isInGroup ? "pl-9" : "pl-5")}
        >
          {!isInGroup && <Tool row={row} />}{" "}
          <span className="truncate font-mono text-ink">{oneLine(subject) || event}</span>{" "}
          {agent && <Badge>subagent</Badge>} {was && <Badge tone="accent">was: {KIND_LOOK[was].label}</Badge>}
        </button>
      </td>
      <td className={clsx(CELL, COLUMNS.hook)} title={says}>
        {!isInGroup && <RichText plain text={decider} />} {!isQuiet(kind) && says && !isInGroup && decider && "· "}
        {kind === "gap" ? <RichText plain text={says ?? ""} /> : !isQuiet(kind) && says}
      </td>
      <td className={clsx(CELL, COLUMNS.then, isOdd && "text-ink!")}>{happened && HAPPENED[happened].label}</td>
      <td className={clsx(CELL, COLUMNS.when, "tabular-nums")}>{whenOf(at)}</td>
      <td className={clsx(CELL, COLUMNS.tests, "px-1!")} onClick={(click) => click.stopPropagation()}>
        <span className="flex justify-end opacity-0 group-focus-within:opacity-100 group-hover:opacity-100">
          {EVENTS[event].blocks && (
            <IconButton icon={Ban} label="Should be blocked" onClick={() => onWish("blocked")} />
          )}
          <IconButton icon={Check} label="Should pass" onClick={() => onWish("passes")} />
        </span>
      </td>
    </tr>
  );
}
