import { nodeHost } from "@/lib/machine/node-host";
import { localLane } from "../local-lane";
import { readHistory } from "../read/history";
import { REBUILT_EVENTS } from "../read/rebuild";
import { survey } from "../read/survey";
import { eventsToReplay, replay } from "../replay";
import { Tally } from "../summary";

/** Transcript files from texts or lists of rows, cut into chunks that end in the middle of lines and characters. */
export function filesOf(contents, chunkSize = 61) {
  return Object.entries(contents).map(([path, content]) => {
    const text = typeof content === "string" ? content : content.map((row) => `${JSON.stringify(row)}\n`).join("");
    const bytes = new TextEncoder().encode(text);
    async function* open() {
      for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
    }
    return { path, size: bytes.length, open };
  });
}

export async function eventsIn(contents, options = {}) {
  const { sources } = await survey(filesOf(contents));
  const events = [];
  const reading = readHistory(sources, {
    projectDir: "/home/user/project",
    events: { replayed: REBUILT_EVENTS, context: [] },
    ...options,
  });
  for await (const batch of reading) events.push(...batch.events);
  return events.map(({ facts, json, branch }) => ({ ...facts, branch, payload: JSON.parse(json) }));
}

export async function replayBatches(workspace, batches, lanes = 2) {
  const tally = new Tally();
  const rows = [];
  await replay(batches, {
    lanes: Array.from({ length: lanes }, () => localLane(workspace, nodeHost)),
    onRead: (batch) => tally.addReading(batch),
    onRows(some) {
      tally.addRows(some);
      rows.push(...some);
    },
  });
  return { rows, summary: tally.summary };
}

export async function replayFiles(workspace, contents) {
  const { sources } = await survey(filesOf(contents, 4096));
  const options = { projectDir: workspace.environment.projectDir, events: eventsToReplay(workspace) };
  return replayBatches(workspace, readHistory(sources, options));
}
