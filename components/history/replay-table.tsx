import clsx from "clsx";
import { useMemo, useState, type ReactNode } from "react";
import type { Wish } from "@/lib/check/replay/as-test";
import { changeIn, kindBefore, type Baseline } from "@/lib/check/replay/changes";
import { decidingHook, groupRows, type Group } from "@/lib/check/replay/groups";
import { isQuiet, type ReplayRow } from "@/lib/check/replay/result";
import { COLUMNS, EventRow, GroupRow, ROW_HEIGHT } from "./table-rows";
import type { NamedHook } from "./use-hook-names";
import { useWindow } from "./use-window";

/** A group with a verdict starts open if it has no more rows than this. */
const FEW = 6;

type Line = { group: Group; isOpen: boolean } | { row: ReplayRow; isInGroup: boolean };

interface ReplayTableProps {
  rows: ReplayRow[];
  hooks: NamedHook[];
  baseline: Baseline | undefined;
  isGrouped: boolean;
  /** Every group starts open. */
  isUnfolded: boolean;
  selectedId: string | undefined;
  onSelect: (row: ReplayRow) => void;
  onWish: (row: ReplayRow, wish: Wish) => void;
  whenEmpty?: string;
}

function linesOf(groups: Group[], isOpen: (group: Group) => boolean): Line[] {
  const lines: Line[] = [];
  for (const group of groups) {
    const isInGroup = group.rows.length > 1;
    if (isInGroup) lines.push({ group, isOpen: isOpen(group) });
    if (!isInGroup || isOpen(group)) for (const row of group.rows) lines.push({ row, isInGroup });
  }
  return lines;
}

/** Draws only the rows in view, so its cost hardly depends on how many there are. */
export function ReplayTable(props: ReplayTableProps): ReactNode {
  const { rows, hooks, baseline, isGrouped, isUnfolded, selectedId, onSelect, onWish, whenEmpty } = props;
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [opened, setOpened] = useState<ReadonlyMap<string, boolean>>(new Map());
  const groups = useMemo(() => (isGrouped ? groupRows(rows) : undefined), [rows, isGrouped]);
  const lines = useMemo((): Line[] => {
    if (!groups) return rows.map((row) => ({ row, isInGroup: false }));
    return linesOf(
      groups,
      ({ key, rows: members }) =>
        opened.get(key) ?? (isUnfolded || (members.length <= FEW && !isQuiet(members[0].kind))),
    );
  }, [rows, groups, opened, isUnfolded]);
  const { from, to } = useWindow(scroller, lines.length, ROW_HEIGHT);

  function deciderOf(row: ReplayRow): string {
    if (isQuiet(row.kind)) return "";
    const key = decidingHook(row);
    return hooks.find((hook) => hook.key === key)?.sentence ?? (row.kind === "gap" ? "" : "Permissions");
  }

  function draw(line: Line, offset: number): ReactNode {
    const index = from + offset + 2;
    if ("group" in line) {
      const { key, rows: members } = line.group;
      const toggle = (): void => setOpened(new Map(opened).set(key, !line.isOpen));
      return <GroupRow key={key} index={index} decider={deciderOf(members[0])} onToggle={toggle} {...line} />;
    }
    const { row } = line;
    return (
      <EventRow
        key={row.id}
        index={index}
        decider={deciderOf(row)}
        isSelected={row.id === selectedId}
        was={baseline && changeIn(row, baseline) && kindBefore(row, baseline)}
        onSelect={() => onSelect(row)}
        onWish={(wish) => onWish(row, wish)}
        {...line}
      />
    );
  }

  const head = "eyebrow sticky top-0 z-10 h-7 bg-surface px-2 text-left shadow-[inset_0_-1px_var(--color-line)]";
  return (
    <div ref={setScroller} className="@container relative min-h-0 grow overflow-y-auto [overflow-anchor:none]">
      <table aria-label="Replayed calls" aria-rowcount={lines.length + 1} className="w-full table-fixed">
        <thead>
          <tr aria-rowindex={1}>
            <th className={clsx(head, "w-31 pl-3")}>Verdict</th>
            <th className={clsx(head, "pl-7")}>Call</th>
            <th className={clsx(head, COLUMNS.hook, "w-[28%]")}>Hook</th>
            <th className={clsx(head, COLUMNS.then, "w-24")}>Then</th>
            <th className={clsx(head, COLUMNS.when, "w-27")}>When</th>
            <th className={clsx(head, COLUMNS.tests, "w-15")}>
              <span className="sr-only">Save as a test</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: from * ROW_HEIGHT }} />
          {lines.slice(from, to).map(draw)}
          <tr aria-hidden style={{ height: (lines.length - to) * ROW_HEIGHT }} />
        </tbody>
      </table>
      {rows.length === 0 && whenEmpty && <p className="p-6 text-center text-muted">{whenEmpty}</p>}
    </div>
  );
}
