import { rowsOf, type ReadingNotes, type Row } from "./rows";
import type { Source } from "./survey";

interface Stream {
  rows: AsyncGenerator<Row>;
  /** Undefined until the stream is opened. */
  next?: Row;
  at: number;
}

/** A session's rows with its subagents' among them, by time. A subagent's file is opened only when it is due. */
export async function* mergedRows({ files }: Source, notes: ReadingNotes): AsyncGenerator<Row> {
  async function* ownRows(): AsyncGenerator<Row> {
    for (const { file, isSubagent } of files) if (!isSubagent) yield* rowsOf(file, notes);
  }
  const streams: Stream[] = [
    { rows: ownRows(), at: 0 },
    ...files.flatMap(({ file, isSubagent, startedAt }) =>
      isSubagent ? { rows: rowsOf(file, notes), at: startedAt } : [],
    ),
  ];
  try {
    while (streams.length > 0) {
      const earliest = streams.reduce((best, stream) => (stream.at < best.at ? stream : best));
      if (earliest.next) yield earliest.next;
      const { done, value } = await earliest.rows.next();
      if (done) streams.splice(streams.indexOf(earliest), 1);
      else Object.assign(earliest, { next: value, at: value.at });
    }
  } finally {
    for (const { rows } of streams) await rows.return(undefined);
  }
}
