import { envelopeFields } from "@/lib/claude/protocol/envelope";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { cutShort, describeEvent } from "../describe";
import type { Batch, RecordedEvent } from "../recorded";
import type { Draft } from "./conversation";
import { mappersOf, type Replacer } from "./folders";
import { mergedRows } from "./merge";
import { Rebuilder } from "./rebuild";
import { newNotes } from "./rows";
import type { Source } from "./survey";
import { Timeline } from "./timeline";

export interface WantedEvents {
  /** These get a row. */
  replayed: readonly string[];
  /** These are needed for the transcript that a hook reads. */
  context: readonly string[];
}

export interface ReadOptions {
  /** The workspace's, which takes the place of each recorded project folder. */
  projectDir: string;
  events: WantedEvents;
  /** Milliseconds since 1970. `until` is the first moment that is left out. */
  since?: number;
  until?: number;
}

/** A batch ends at `usual` once no call is waiting for its result, and at `most` in any case. */
const BATCH_EVENTS = { usual: 200, most: 4000 };
const BATCH_BYTES = { usual: 2 * 1024 * 1024, most: 32 * 1024 * 1024 };

const isBelow = (path: string, folder: string): boolean =>
  path.replaceAll("\\", "/").startsWith(`${folder.replaceAll("\\", "/")}/`);

function payloadOf({ event, fields, moment, conversation }: Draft, sessionId: string): JsonObject {
  const envelope = envelopeFields(event);
  const { agent, model } = conversation;
  return {
    session_id: sessionId,
    ...(moment.cwd && { cwd: moment.cwd }),
    ...(moment.mode && "permission_mode" in envelope && { permission_mode: moment.mode }),
    ...(agent && { agent_id: agent.id, agent_type: agent.type }),
    ...(model && "model" in envelope && { model }),
    hook_event_name: event,
    ...fields,
  };
}

function recorded(draft: Draft, sessionId: string, mapper: Replacer | undefined, projectDir: string): RecordedEvent {
  const { id, event, moment, conversation, outcome } = draft;
  const payload = payloadOf(draft, sessionId);
  const { tool_response, ...described } = payload;
  const facts = {
    id,
    event,
    ...describeEvent(JSON.parse(JSON.stringify(described, mapper)), projectDir),
    at: moment.at || undefined,
    agent: conversation.agent?.type,
    ...outcome,
    error: outcome?.error && cutShort(outcome.error),
  };
  return { facts, json: JSON.stringify(payload, mapper), branch: moment.branch };
}

async function* readSource(
  source: Source,
  index: number,
  seen: Set<string>,
  options: ReadOptions,
): AsyncGenerator<Batch> {
  const { projectDir, events, since = -Infinity, until = Infinity } = options;
  const notes = newNotes();
  let project = source.project;
  let mapperAt = mappersOf(project, projectDir);
  let rebuilder = new Rebuilder(new Timeline(source.files[0]?.sessionId ?? "", seen));

  function take(): Batch {
    const { sessionId, drafts } = rebuilder.timeline;
    const batch: Batch = { session: sessionId, source: index, events: [], ...notes };
    Object.assign(notes, newNotes());
    for (const draft of drafts.splice(0)) {
      const { at } = draft.moment;
      const isContext = !events.replayed.includes(draft.event);
      if ((isContext && !events.context.includes(draft.event)) || at < since || at >= until) continue;
      batch.events.push({ ...recorded(draft, sessionId, mapperAt(draft.moment.cwd), projectDir), isContext });
    }
    return batch;
  }

  for await (const row of mergedRows(source, notes)) {
    const { sessionId, cwd, isSidechain, message } = row.fields;
    // A resumed session begins with rows of the one before it, and transcripts may have been joined into one file.
    if (message && isSidechain !== true && textOf(sessionId) && sessionId !== rebuilder.timeline.sessionId) {
      rebuilder.end();
      yield take();
      rebuilder = new Rebuilder(new Timeline(textOf(sessionId), seen));
      if (textOf(cwd) && !isBelow(textOf(cwd), project)) project = textOf(cwd);
      mapperAt = mappersOf(project, projectDir);
    }
    rebuilder.read(row);
    const length = rebuilder.calls.open.size === 0 ? "usual" : "most";
    if (rebuilder.timeline.drafts.length >= BATCH_EVENTS[length] || notes.size >= BATCH_BYTES[length]) yield take();
  }
  rebuilder.end();
  yield take();
}

/** Streams the events that the transcripts imply. Each is given once, however many files repeat it. */
export async function* readHistory(sources: Source[], options: ReadOptions): AsyncGenerator<Batch> {
  const seen = new Set<string>();
  for (const [index, source] of sources.entries()) yield* readSource(source, index, seen, options);
}
