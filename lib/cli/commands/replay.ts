import { availableParallelism } from "node:os";
import { readHistory } from "@/lib/check/replay/read/history";
import type { TranscriptFile } from "@/lib/check/replay/read/rows";
import { survey } from "@/lib/check/replay/read/survey";
import { eventsToReplay, replay as replayBatches } from "@/lib/check/replay/replay";
import { isQuiet, type ReplayRow } from "@/lib/check/replay/result";
import { sentenceOf } from "@/lib/check/replay/sentence";
import { Tally } from "@/lib/check/replay/summary";
import { InputError } from "@/lib/claude/input-error";
import { MOST_LANES, SandboxLane } from "@/lib/sandbox/replay/lane";
import { Pool } from "@/lib/sandbox/replay/pool";
import { CHILD_PROCESS } from "../confined/child";
import { EXIT, type ExitCode } from "../exit";
import { findProject } from "../project/find";
import { loadProject, notesOn } from "../project/load";
import { ownTranscripts, projectsFolder, transcriptsAt } from "../project/transcripts";
import { note, printJson, showProgress } from "../terminal/print";
import { printReport, reportOf } from "../terminal/replay-report";
import type { MachineOptions } from "./options";

interface ReplayOptions extends MachineOptions {
  from?: string[];
  since?: string;
}

/** A day alone starts at midnight by the user's own clock, as in the page. */
function momentOf(since: string): number {
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(?:[T ](.+))?$/.exec(since) ?? [];
  const isDay = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  const moment = isDay ? Date.parse(`${day}T${time ?? "00:00"}`) : NaN;
  if (Number.isNaN(moment))
    throw new InputError(`"${since}" is not a date. Write it as 2026-03-01 or 2026-03-01T09:30.`);
  return moment;
}

async function transcriptsFor(root: string, from: string[] | undefined): Promise<TranscriptFile[]> {
  if (!from) return ownTranscripts(root);
  return [...new Map(from.flatMap(transcriptsAt).map((file) => [file.path, file])).values()];
}

export async function replay(folder: string | undefined, options: ReplayOptions): Promise<ExitCode> {
  const root = findProject(folder);
  const since = options.since === undefined ? undefined : momentOf(options.since);
  const { sources, skipped } = await survey(await transcriptsFor(root, options.from));
  if (sources.length === 0 && options.from) {
    const where = `Transcripts are .jsonl files in ${projectsFolder()}.`;
    throw new InputError(`No Claude Code conversation is in ${options.from.join(", ")}. ${where}`);
  }
  if (sources.length === 0) note(`${projectsFolder()} holds no transcript of ${root}. Name others with --from.`);
  const pool = new Pool(CHILD_PROCESS);
  void pool.warmUp();
  const project = await loadProject(root, { platform: options.platform });
  const { workspace } = project;
  const { signal } = new AbortController();
  const lanes = Array.from(
    { length: Math.min(availableParallelism(), MOST_LANES) },
    () => new SandboxLane(workspace, signal, pool),
  );

  const tally = new Tally();
  const telling: ReplayRow[] = [];
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const reading = { projectDir: workspace.environment.projectDir, events: eventsToReplay(workspace), since };
  await replayBatches(readHistory(sources, reading), {
    lanes,
    onRead: (batch) => tally.addReading(batch),
    onRows(rows, _events, size) {
      tally.addRows(rows);
      telling.push(...rows.filter(({ kind }) => !isQuiet(kind)));
      done += size;
      showProgress(`${Math.min(Math.floor((done / total) * 100), 100)}%  ${sentenceOf(tally.summary)}`);
    },
  });

  const report = reportOf(workspace, tally.summary, telling, skipped);
  if (options.json) {
    printJson(report);
  } else {
    notesOn(project).forEach(note);
    printReport(report);
  }
  return EXIT.ok;
}
