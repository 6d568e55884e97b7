import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { explainRows } from "@/lib/check/machines/explain";
import type { Column } from "@/lib/check/machines/columns";
import { describeScenario } from "@/lib/check/tests/describe";
import { CauseLine } from "./cause-line";
import { CellButton } from "./cell-button";
import type { ShownRow } from "./use-machine-rows";

function RowName({ shown: { name, kind, row } }: { shown: ShownRow }): ReactNode {
  const tried = row && describeScenario(row.subject.scenario);
  return (
    <th scope="row" title={tried} className="truncate py-1.5 pr-2 pl-3 text-left align-top text-xs font-normal">
      <span className={clsx(kind === "current" && "font-medium")}>
        {kind === "variant" ? `Current run ${name.replace(/^W/, "w")}` : name}
      </span>
      {kind === "current" && <span className="ml-2 font-mono text-muted">{tried}</span>}
    </th>
  );
}

export function MachinesTable({ columns, rows }: { columns: Column[]; rows: ShownRow[] }): ReactNode {
  const explained = explainRows(
    columns,
    rows.map(({ row }) => row),
  );
  return (
    <table aria-label="Machines" tabIndex={-1} className="w-full table-fixed outline-none">
      <thead className="sticky top-0 bg-canvas text-xs text-muted">
        <tr className="border-b">
          <th scope="col" className="py-1 pl-3 text-left font-normal">
            Run
          </th>
          {columns.map(({ id, label, fromDocumentation }) => (
            <th key={id} scope="col" className="w-16 px-1 py-1 text-left font-medium text-ink @lg:w-[17%] @lg:px-2">
              {label}
              {fromDocumentation && (
                <span title="From Claude Code's documentation, not from a recording" className="font-normal text-muted">
                  {" "}
                  <span className="whitespace-nowrap">from docs</span>
                </span>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((shown, index) => (
          <Fragment key={index}>
            <tr className={clsx(index > 0 && "border-t")}>
              <RowName shown={shown} />
              {columns.map((column, at) => (
                <td key={column.id} className="p-0.5 align-top">
                  <CellButton shown={shown} column={column} cell={shown.row?.cells[at]} />
                </td>
              ))}
            </tr>
            {Boolean(explained[index]?.length) && (
              <tr>
                <td colSpan={columns.length + 1} className="px-3 pt-0.5 pb-2">
                  <ul className={clsx("flex flex-col gap-1 border-l-2 pl-2", !shown.isFresh && "text-muted")}>
                    {explained[index]?.map(({ key, cause, machines }) => (
                      <CauseLine key={key} cause={cause} machines={machines} isFresh={shown.isFresh} />
                    ))}
                  </ul>
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
