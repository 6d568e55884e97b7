import clsx from "clsx";
import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox, Input } from "@/components/ui/fields";
import { changeIn, type Change } from "@/lib/check/replay/changes";
import { filterRows, type RowFilter } from "@/lib/check/replay/groups";
import type { ReplayRow } from "@/lib/check/replay/result";
import { figure, many } from "@/lib/check/replay/sentence";
import { groupBy } from "@/lib/claude/group-by";
import { ChangesBar, type Against } from "./changes-bar";
import { ReplayCounts } from "./counts";
import { useHistory, type Replay } from "./history-store";
import { Notes } from "./notes";
import { ReplayTable } from "./replay-table";
import { RowDetails } from "./row-details";
import { useHookNames } from "./use-hook-names";
import { useWish } from "./use-wish";

type Filter = RowFilter & { change?: Change };

const NO_FILTER: Filter = { search: "" };

/** Counts, the table and the chosen row: side by side where there is room, and one above another where there is not. */
export function Results({ replay, lead }: { replay: Replay; lead: ReactNode }): ReactNode {
  const [filter, setFilter] = useState(NO_FILTER);
  const [isGrouped, setGrouped] = useState(replay.input.kind !== "pasted");
  const [against, setAgainst] = useState<Against>("previous");
  const [chosen, choose] = useState<ReplayRow>();
  const baselines = useHistory((state) => state.comparison.baselines);
  const baseline = baselines?.[against];
  const hooks = useHookNames(replay.workspace);
  const { wish, dialog } = useWish(replay);

  // Typing comes before the table, which may be long.
  const rows = useDeferredValue(replay.rows);
  const applied = useDeferredValue(filter);
  const changed = useMemo(() => baseline && groupBy(rows, (row) => changeIn(row, baseline)), [rows, baseline]);
  const shown = useMemo(
    () => filterRows(applied.change ? (changed?.get(applied.change) ?? []) : rows, applied),
    [rows, changed, applied],
  );
  const replayed = useMemo(() => chosen && rows.find(({ id }) => id === chosen.id), [rows, chosen]);
  // The row stays open while a new replay makes its way to it.
  const selected = replayed ?? (replay.status === "running" || rows !== replay.rows ? chosen : undefined);
  const isFiltered = Object.values(filter).some(Boolean);

  return (
    <>
      {changed && (
        <ChangesBar
          changed={changed}
          chosen={filter.change}
          onChoose={(change) => setFilter({ ...NO_FILTER, change })}
          against={against}
          otherWorkspace={baseline?.workspaceId === replay.workspaceId ? undefined : baseline?.name}
          onAgainst={baselines?.first === baselines?.previous ? undefined : setAgainst}
          isPartial={replay.status !== "done"}
        />
      )}
      <div className="relative flex min-h-0 grow">
        <div
          className={clsx("flex min-w-0 grow flex-col overflow-y-auto @3xl:flex-row", selected && "@max-3xl:invisible")}
        >
          <div
            className={clsx(
              "flex shrink-0 flex-col gap-4 bg-canvas p-3 @3xl:w-68 @3xl:overflow-y-auto @3xl:border-r",
              !lead && "@max-3xl:order-last @max-3xl:border-t",
              selected && "@3xl:@max-6xl:hidden",
            )}
          >
            {lead}
            <ReplayCounts
              replay={replay}
              hooks={hooks}
              chosen={filter}
              onChoose={(choice) => setFilter({ search: filter.search, ...choice })}
            />
            <Notes replay={replay} />
          </div>
          <div className="flex min-w-0 grow flex-col @max-3xl:h-4/5 @max-3xl:min-h-64 @max-3xl:shrink-0">
            <div className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-b px-3 py-1.5 text-xs">
              <Input
                type="search"
                aria-label="Search the calls"
                placeholder="Search commands, paths and messages"
                className="max-w-80 grow basis-32"
                value={filter.search}
                onChange={({ target }) => setFilter({ ...filter, search: target.value })}
              />
              <Checkbox
                label="Group like calls"
                checked={isGrouped}
                onChange={({ target }) => setGrouped(target.checked)}
              />
              <span className="ml-auto text-muted tabular-nums">
                {isFiltered && `${figure(shown.length)} of `}
                {many(rows.length, "row")}
              </span>
              {isFiltered && (
                <Button size="sm" variant="ghost" onClick={() => setFilter(NO_FILTER)}>
                  Show all
                </Button>
              )}
            </div>
            <ReplayTable
              key={JSON.stringify(applied)}
              rows={shown}
              hooks={hooks}
              baseline={baseline}
              isGrouped={isGrouped}
              isUnfolded={applied.search !== "" || applied.change !== undefined}
              selectedId={chosen?.id}
              onSelect={choose}
              onWish={wish}
              whenEmpty={isFiltered && rows.length > 0 ? "No row matches." : undefined}
            />
          </div>
        </div>
        {selected && (
          <div className="shrink-0 overflow-y-auto bg-surface @max-3xl:absolute @max-3xl:inset-0 @3xl:w-104 @3xl:border-l">
            <RowDetails
              key={selected.id}
              row={selected}
              replay={replay}
              onWish={(wished) => wish(selected, wished)}
              onClose={() => choose(undefined)}
            />
          </div>
        )}
      </div>
      {dialog}
    </>
  );
}
