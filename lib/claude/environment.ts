import * as z from "zod/mini";
import { machineEnvironmentSchema } from "@/lib/machine/setup";

export const PERMISSION_MODES = ["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"] as const;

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
  /**
   * Whether a flag asked for `default`. If not, it gives way to `permissions.defaultMode`; and if this is false, as
   * against absent, to the mode that Claude Code picks by itself.
   */
  pinsMode: z.optional(z.boolean()),
  /** Started as `claude -p`. */
  headless: z.optional(z.boolean()),
  /** Started with `--bare`. */
  bare: z.optional(z.boolean()),
  /** The rules given to `--allowedTools` and `--disallowedTools`, as they would be typed. */
  allowedTools: z.optional(z.string()),
  disallowedTools: z.optional(z.string()),
  /** The oldest Claude Code in the team. It changes no run: Problems warns of what it would not know. */
  oldestVersion: z.optional(z.string()),
  /** The name given to `--agent`. */
  agent: z.optional(z.string()),
  /** Folders loaded as plugins, written as workspace paths. */
  pluginDirs: z.array(z.string()),
  /** The model's raw replies to prompt and agent hooks, in order, the last repeating. */
  modelReplies: z.array(z.string()),
  /** Server name, then tool name. */
  mcpReplies: z.record(z.string(), z.record(z.string(), mcpReplySchema)),
});

export type Environment = z.infer<typeof environmentSchema>;
export type PermissionMode = Environment["permissionMode"];
export type McpReply = z.infer<typeof mcpReplySchema>;
