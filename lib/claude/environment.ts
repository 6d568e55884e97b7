import * as z from "zod/mini";
import { machineEnvironmentSchema } from "@/lib/machine/setup";

export const PERMISSION_MODES = ["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"] as const;

const httpReplySchema = z.looseObject({
  status: z.optional(z.int()),
  body: z.optional(z.string()),
  delaySeconds: z.optional(z.number()),
});

const mcpReplySchema = z.looseObject({
  text: z.optional(z.string()),
  isError: z.optional(z.boolean()),
  /** A question that the tool puts to the user before it replies. */
  elicit: z.optional(z.string()),
});

/** The world around the hooks: the machine, how Claude Code was started, and what outside parties answer. */
export const environmentSchema = z.looseObject({
  ...machineEnvironmentSchema.shape,
  remote: z.boolean(),
  permissionMode: z.enum(PERMISSION_MODES),
  /** Folders loaded as plugins, written as workspace paths. */
  pluginDirs: z.array(z.string()),
  /** Keyed by the hook's URL or by its path. */
  httpReplies: z.record(z.string(), httpReplySchema),
  /** The model's raw replies to prompt and agent hooks, in order, the last repeating. */
  modelReplies: z.array(z.string()),
  /** Server name, then tool name. */
  mcpReplies: z.record(z.string(), z.record(z.string(), mcpReplySchema)),
});

export type Environment = z.infer<typeof environmentSchema>;
export type PermissionMode = Environment["permissionMode"];
export type HttpReply = z.infer<typeof httpReplySchema>;
export type McpReply = z.infer<typeof mcpReplySchema>;
