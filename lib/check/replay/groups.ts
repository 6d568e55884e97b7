import { groupBy } from "@/lib/claude/group-by";
import { REPLAY_KINDS, type ReplayKind, type ReplayRow } from "./result";

/** Like events that came to the same verdict through the same hook. */
export interface Group {
  key: string;
  rows: [ReplayRow, ...ReplayRow[]];
}

export interface RowFilter {
  /** Words that must all be there, in any case. They are never read as a pattern. */
  search: string;
  kind?: ReplayKind;
  /** A `hookKey`. With it, `kind` is what that hook came to. */
  hook?: string;
}

/** The `hookKey` of the hook whose answer is the row's verdict. */
export function decidingHook({ hooks, kind }: ReplayRow): string | undefined {
  return hooks.find(({ outcome }) => outcome === kind)?.key;
}

/** Worked out once for each row, since a large table is sorted and searched again and again. */
function remembered(work: (row: ReplayRow) => string): (row: ReplayRow) => string {
  const known = new WeakMap<ReplayRow, string>();
  return (row) => {
    const value = known.get(row) ?? work(row);
    known.set(row, value);
    return value;
  };
}

const textOf = remembered(({ event, tool = "", subject, says = "" }) =>
  `${event} ${tool} ${subject} ${says}`.toLowerCase(),
);
const keyOf = remembered((row) => [row.kind, row.event, row.tool, row.shape, decidingHook(row)].join("\n"));

export function filterRows(rows: ReplayRow[], { search, kind, hook }: RowFilter): ReplayRow[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return rows.filter((row) => {
    const outcome = hook ? row.hooks.find(({ key }) => key === hook)?.outcome : row.kind;
    if (!outcome || (kind && outcome !== kind)) return false;
    return words.every((word) => textOf(row).includes(word));
  });
}

const RANKS = new Map(REPLAY_KINDS.map((kind, rank) => [kind, rank]));
const rankOf = ({ kind }: ReplayRow): number => RANKS.get(kind) ?? 0;

/** The most telling verdicts first, and among them the largest groups. */
export function groupRows(rows: ReplayRow[]): Group[] {
  const groups = Array.from(groupBy(rows, keyOf), ([key, members]) => ({ key, rows: members as Group["rows"] }));
  return groups.sort((a, b) => rankOf(a.rows[0]) - rankOf(b.rows[0]) || b.rows.length - a.rows.length);
}
