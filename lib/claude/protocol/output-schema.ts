import * as z from "zod/mini";
import type { SpecificField } from "./spec";

const text = z.optional(z.string());
const flag = z.optional(z.boolean());
const object = z.optional(z.record(z.string(), z.unknown()));

const destination = z.enum(["session", "localSettings", "projectSettings", "userSettings", "cliArg"]);

const permissionUpdateSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.enum(["addRules", "replaceRules", "removeRules"]),
    rules: z.array(z.object({ toolName: z.string(), ruleContent: text })),
    behavior: z.enum(["allow", "deny", "ask"]),
    destination,
  }),
  z.object({
    type: z.literal("setMode"),
    mode: z.enum(["default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"]),
    destination,
  }),
  z.object({ type: z.enum(["addDirectories", "removeDirectories"]), directories: z.array(z.string()), destination }),
]);

const requestDecisionSchema = z.discriminatedUnion("behavior", [
  z.object({
    behavior: z.literal("allow"),
    updatedInput: object,
    updatedPermissions: z.optional(z.array(permissionUpdateSchema)),
  }),
  z.object({ behavior: z.literal("deny"), message: text, interrupt: flag }),
]);

/** Every field of `hookSpecificOutput`. The event table says which of them an event reads. */
export const specificSchema = z.object({
  additionalContext: text,
  permissionDecision: z.optional(z.enum(["allow", "deny", "ask", "defer"])),
  permissionDecisionReason: text,
  updatedInput: object,
  decision: z.optional(requestDecisionSchema),
  updatedToolOutput: z.optional(z.unknown()),
  updatedMCPToolOutput: z.optional(z.unknown()),
  classifierContext: text,
  retry: flag,
  displayContent: text,
  initialUserMessage: text,
  sessionTitle: text,
  suppressOriginalPrompt: flag,
  watchPaths: z.optional(z.array(z.string())),
  reloadSkills: flag,
  action: z.optional(z.enum(["accept", "decline", "cancel"])),
  content: object,
  worktreePath: text,
} satisfies Record<SpecificField, z.ZodMiniType>);

/** The top level of a hook's JSON, alike on every event. */
export const outputSchema = z.object({
  continue: flag,
  stopReason: text,
  suppressOutput: flag,
  decision: z.optional(z.enum(["approve", "block"])),
  reason: text,
  systemMessage: text,
  terminalSequence: text,
  hookSpecificOutput: z.optional(z.looseObject({ hookEventName: z.string() })),
});

export type Specific = z.infer<typeof specificSchema>;
export type Output = z.infer<typeof outputSchema>;
export type PermissionUpdate = z.infer<typeof permissionUpdateSchema>;
