import type { CellState } from "./cell";
import type { Column } from "./columns";
import type { Row } from "./table";

const LIST = new Intl.ListFormat("en-GB");

const PHRASES: [CellState, string][] = [
  ["differs", "Differs on"],
  ["drifts", "A hook acts otherwise on"],
  ["gap", "Not certain on"],
];

/** The table in a line. Each machine is named once, for the worst of its cells. */
export function sentenceOf(columns: Column[], rows: Row[]): string {
  const named = new Set<Column>();
  const parts = PHRASES.flatMap(([state, phrase]) => {
    const found = columns.filter(
      (column, at) => !named.has(column) && rows.some(({ cells }) => cells[at]?.state === state),
    );
    for (const column of found) named.add(column);
    return found.length > 0 ? `${phrase} ${LIST.format(found.map(({ label }) => label))}.` : [];
  });
  return parts.join(" ") || "The same on every machine.";
}
