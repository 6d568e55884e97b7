import type { Tried } from "@/lib/check/problems/search/try-probes";
import type { BlobFile } from "@/lib/check/replay/find-transcripts";
import type { PastedLines } from "@/lib/check/replay/pasted";
import type { ReadOptions } from "@/lib/check/replay/read/history";
import type { Source } from "@/lib/check/replay/read/survey";
import type { RecordedEvent } from "@/lib/check/replay/recorded";
import type { Setup } from "@/lib/claude/setup";
import type { Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import type { Scenario } from "@/lib/claude/scenario";
import type * as z from "zod/mini";
import type { FileUpdate } from "./file-updates";
import type { replySchema } from "./replies";

/** The tasks that read transcripts. They go to a sandbox in which no script runs. */
export type ReadingTask =
  | { kind: "survey"; files: BlobFile[] }
  /** Answers with the next batch, or with nothing at the end. `from` starts a new reading. */
  | { kind: "read"; from?: Reading };

export type Reading =
  { sources: Source<BlobFile>[]; options: ReadOptions } | { pasted: PastedLines; projectDir: string };

export type ReplayTask = { workspace: Setup; events: RecordedEvent[]; isFirst: boolean } & (
  | { kind: "replay" }
  /** Answers with the trace of its one event. */
  | { kind: "explain" }
);

export type Task =
  | ReadingTask
  | ReplayTask
  | { kind: "simulate"; workspace: Workspace; scenario: Scenario }
  | { kind: "probes"; workspace: Workspace }
  | { kind: "problems"; workspace: Workspace; trace: Trace | undefined; tried: Tried[] };

/** A task's workspace comes without its files: they are those of the last task, with `update` applied. */
export type ToWorker =
  { type: "task"; task: Task; update: FileUpdate | undefined } | { type: "asset"; name: string; bytes: Uint8Array };

export type FromWorker = z.input<typeof replySchema>;
