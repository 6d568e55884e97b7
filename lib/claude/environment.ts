import * as z from "zod/mini";

export const PERMISSION_MODES = ["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"] as const;

/** Stands in for an outside program. `command` is its leading words, as in `npm test`; the longest match answers. */
const scriptedProgramSchema = z.looseObject({
  command: z.string(),
  exitCode: z.int(),
  stdout: z.optional(z.string()),
  stderr: z.optional(z.string()),
  seconds: z.optional(z.number()),
});

/** Every project file starts committed on `branch`, except those in `dirty`. */
const gitSetupSchema = z.looseObject({
  branch: z.string(),
  dirty: z.array(z.looseObject({ path: z.string(), state: z.enum(["modified", "staged", "untracked"]) })),
  /** When set, the project is a linked worktree of the repository checked out here. */
  mainWorktree: z.optional(z.string()),
});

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
  projectDir: z.string(),
  /** Claude's working folder at the start, relative to the project. */
  cwd: z.string(),
  sh: z.enum(["dash", "bash"]),
  variables: z.record(z.string(), z.string()),
  remote: z.boolean(),
  permissionMode: z.enum(PERMISSION_MODES),
  /** Folders loaded as plugins, written as workspace paths. */
  pluginDirs: z.array(z.string()),
  git: z.nullable(gitSetupSchema),
  programs: z.array(scriptedProgramSchema),
  /** Programs that this machine really lacks, such as `jq`: not found, and no caveat. */
  uninstalled: z.array(z.string()),
  /** Keyed by the hook's URL or by its path. */
  httpReplies: z.record(z.string(), httpReplySchema),
  /** The model's raw replies to prompt and agent hooks, in order, the last repeating. */
  modelReplies: z.array(z.string()),
  /** Server name, then tool name. */
  mcpReplies: z.record(z.string(), z.record(z.string(), mcpReplySchema)),
});

export type Environment = z.infer<typeof environmentSchema>;
export type PermissionMode = Environment["permissionMode"];
export type ScriptedProgram = z.infer<typeof scriptedProgramSchema>;
export type GitSetup = z.infer<typeof gitSetupSchema>;
export type HttpReply = z.infer<typeof httpReplySchema>;
export type McpReply = z.infer<typeof mcpReplySchema>;
