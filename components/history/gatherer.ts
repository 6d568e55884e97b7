import type { Batch, RecordedEvent } from "@/lib/check/replay/recorded";
import { isQuiet, type ReplayRow } from "@/lib/check/replay/result";
import { Tally } from "@/lib/check/replay/summary";
import type { Replay } from "./history-store";

const MOST_KEPT = { events: 1000, characters: 8 * 1024 * 1024 };

/** Collects a replay's rows as they come. */
export class Gatherer {
  private readonly tally = new Tally();
  private readonly rows: ReplayRow[] = [];
  /** Rows that were tried ahead of their turn, each until its session reaches it. */
  private readonly early = new Map<string, ReplayRow>();
  private readonly kept = new Map<string, RecordedEvent>();
  private keptCharacters = 0;
  private size = 0;

  constructor(private readonly totalSize: number) {}

  get count(): number {
    return this.rows.length;
  }

  addEarly(row: ReplayRow, event: RecordedEvent): void {
    this.early.set(row.id, row);
    this.keep(event);
  }

  addReading(batch: Batch): void {
    this.tally.addReading(batch);
  }

  add(rows: ReplayRow[], events: RecordedEvent[], size: number): void {
    this.size += size;
    this.tally.addRows(rows);
    this.rows.push(...rows);
    for (const [index, { id, kind }] of rows.entries()) {
      this.early.delete(id);
      if (!isQuiet(kind) && events[index]) this.keep(events[index]);
    }
  }

  soFar(isOver: boolean): Pick<Replay, "rows" | "summary" | "kept" | "progress"> {
    return {
      rows: this.rows.concat(isOver ? [] : [...this.early.values()]).sort((a, b) => a.source - b.source),
      summary: structuredClone(this.tally.summary),
      kept: this.kept,
      progress: Math.min(1, this.size / (this.totalSize || 1)),
    };
  }

  private keep(event: RecordedEvent): void {
    const isFull = this.kept.size >= MOST_KEPT.events || this.keptCharacters > MOST_KEPT.characters;
    if (isFull || this.kept.has(event.facts.id)) return;
    this.kept.set(event.facts.id, event);
    this.keptCharacters += event.json.length;
  }
}
