import { causeKey, type Cause } from "./causes";
import type { Column } from "./columns";
import type { Row } from "./table";

export interface Explained {
  key: string;
  cause: Cause;
  /** The labels of the machines on which it was met. */
  machines: string[];
}

/** The causes to spell out under each row. One line can break every test, so each is told once, where it first shows. */
export function explainRows(columns: Column[], rows: (Row | undefined)[]): Explained[][] {
  const told = new Set<string>();
  return rows.map((row) => {
    const own = new Map<string, Explained>();
    columns.forEach(({ label }, at) => {
      for (const cause of row?.cells[at]?.causes ?? []) {
        const key = causeKey(cause);
        if (told.has(label + key)) continue;
        told.add(label + key);
        if (!own.get(key)?.machines.push(label)) own.set(key, { key, cause, machines: [label] });
      }
    });
    return [...own.values()];
  });
}
