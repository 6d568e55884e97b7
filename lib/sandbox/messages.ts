import type { Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import type { Scenario } from "@/lib/claude/scenario";
import type * as z from "zod/mini";
import type { FileUpdate } from "./file-updates";
import type { replySchema } from "./replies";

export type Task =
  | { kind: "simulate"; workspace: Workspace; scenario: Scenario }
  | { kind: "problems"; workspace: Workspace; trace: Trace | undefined };

/** A task's workspace comes without its files: they are those of the last task, with `update` applied. */
export type ToWorker =
  { type: "task"; task: Task; update: FileUpdate | undefined } | { type: "asset"; name: string; bytes: Uint8Array };

export type FromWorker = z.input<typeof replySchema>;
