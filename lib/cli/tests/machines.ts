import type { Cause } from "@/lib/check/machines/causes";
import type { Cell, CellState } from "@/lib/check/machines/cell";
import { columnsFor, type Column } from "@/lib/check/machines/columns";
import { explainRows } from "@/lib/check/machines/explain";
import type { Subject } from "@/lib/check/machines/rows";
import { sentenceOf } from "@/lib/check/machines/sentence";
import { runRow, type Row } from "@/lib/check/machines/table";
import type { Run } from "@/lib/check/tests/run-tests";
import type { Workspace } from "@/lib/workspace/format";
import { indented, paint, print, showProgress, type Style } from "../terminal/print";
import type { Outcome } from "./outcome";
import type { Totals } from "./suite";

export interface Table {
  columns: Column[];
  rows: Row[];
}

const MARKS: Record<CellState, { word: string; style: Style }> = {
  ok: { word: "ok", style: "green" },
  differs: { word: "FAIL", style: "red" },
  drifts: { word: "otherwise", style: "yellow" },
  gap: { word: "unsure", style: "yellow" },
  skipped: { word: "-", style: "dim" },
};
const REFUSED = { word: "refused", style: "yellow" } as const;
const NARROWEST = "otherwise".length;

export async function runTable(workspace: Workspace, run: Run): Promise<Table> {
  const rows: Row[] = [];
  for (const test of workspace.tests) {
    showProgress(`Test ${rows.length + 1} of ${workspace.tests.length}, on each machine`);
    rows.push(await runRow(workspace, test, run));
  }
  return { columns: columnsFor(workspace.environment), rows };
}

/** A gap excuses no wrong or missing verdict, just as on one machine. */
const fails = (subject: Subject, { state, verdict, isRefusedQuestion }: Cell): boolean =>
  !isRefusedQuestion &&
  (state === "differs" || (state === "gap" && "expected" in subject && verdict !== subject.expected));

function causeLine({ file, line, reason, portable }: Cause): string {
  const place = file && `${file}${line ? `:${line}` : ""}:`;
  return [place, reason, portable].filter(Boolean).join(" ");
}

export function failuresIn({ columns, rows }: Table): Pick<Outcome, "name" | "notes">[] {
  return rows.flatMap(({ subject, cells }) => {
    const notes = cells.flatMap((cell, at) =>
      fails(subject, cell) ? cell.causes.map((cause) => `${columns[at]?.label}: ${causeLine(cause)}`) : [],
    );
    return cells.some((cell) => fails(subject, cell)) ? { name: subject.name, notes } : [];
  });
}

export function tableAsJson(table: Table): Totals & { machines: Column[]; tests: object[] } {
  const tests = table.rows.map(({ subject, cells }) => ({
    name: subject.name,
    expected: "expected" in subject ? subject.expected : undefined,
    status: cells.some((cell) => fails(subject, cell)) ? "failed" : "passed",
    machines: Object.fromEntries(
      cells.map(({ machine, state, verdict, causes }) => [machine, { state, actual: verdict, causes }]),
    ),
  }));
  const failed = failuresIn(table).length;
  return { passed: tests.length - failed, failed, skipped: 0, machines: table.columns, tests };
}

/** The names come last, so that one of any length or script leaves the columns straight. */
export function printTable(table: Table): void {
  const { columns, rows } = table;
  const titles = columns.map(({ label, fromDocumentation }) => (fromDocumentation ? `${label}*` : label));
  const padded = (text: string, at: number): string => text.padEnd(Math.max(titles[at]?.length ?? 0, NARROWEST) + 2);
  print(paint("bold", `${titles.map(padded).join("")}Test`));
  for (const { subject, cells } of rows) {
    const marks = cells.map((cell) => (cell.isRefusedQuestion ? REFUSED : MARKS[cell.state]));
    print(...marks.map(({ style, word }, at) => paint(style, padded(word, at))), subject.name);
  }
  if (columns.some(({ fromDocumentation }) => fromDocumentation))
    print(paint("dim", "* from Claude Code's documentation, not from a recording"));

  explainRows(columns, rows).forEach((explained, index) => {
    if (explained.length > 0) print("\n", paint("bold", rows[index]?.subject.name ?? ""));
    for (const { machines, cause } of explained) print(indented(`${machines.join(", ")}: ${causeLine(cause)}`, 2));
  });
  const failed = failuresIn(table).length;
  const totals = `${rows.length - failed} passed, ${failed} failed. ${sentenceOf(columns, rows)}`;
  print("\n", failed > 0 ? paint("red", totals) : totals);
}
