import * as z from "zod/mini";
import { EXPECTABLE_KINDS, type VerdictKind } from "@/lib/claude/protocol/verdict";
import { environmentSchema } from "./environment";

const jsonObject = z.record(z.string(), z.unknown());

const toolCallSchema = z.looseObject({
  tool: z.string(),
  input: jsonObject,
  /** For an Agent call: what its subagent does. */
  get calls() {
    return z.optional(z.array(z.union([toolCallSchema, z.array(toolCallSchema)])));
  },
});

const turnSchema = z.looseObject({
  /** A prompt or a slash command. */
  prompt: z.optional(z.string()),
  /** One entry for each model request; a nested list is a parallel batch. */
  calls: z.optional(z.array(z.union([toolCallSchema, z.array(toolCallSchema)]))),
  reply: z.optional(z.string()),
  answer: z.optional(z.enum(["approve", "deny"])),
  answerAfterSeconds: z.optional(z.number()),
  /** Files that another program writes before the prompt. */
  editOutside: z.optional(z.record(z.string(), z.string())),
  waitSeconds: z.optional(z.number()),
  interruptAfterSeconds: z.optional(z.number()),
  /** The HTTP status that the model request fails with. */
  apiError: z.optional(z.int()),
});

/** The user exits after the last turn. */
export const sessionScenarioSchema = z.looseObject({
  kind: z.literal("session"),
  initOnly: z.optional(z.boolean()),
  /** Started with `--init` or `--maintenance`, which count only in `claude -p`. */
  setUp: z.optional(z.enum(["init", "maintenance"])),
  /** Started with `--resume`, alone or with `--fork-session`. */
  resumes: z.optional(z.enum(["resume", "fork"])),
  /** Started with the variable that switches the Task tools on. */
  taskTools: z.optional(z.boolean()),
  /** The name given to `--worktree`. */
  worktree: z.optional(z.string()),
  turns: z.array(turnSchema),
});

export const eventScenarioSchema = z.looseObject({
  kind: z.literal("event"),
  /** Holds `hook_event_name` and the event's own fields. Envelope fields left out follow the environment. */
  payload: jsonObject,
  /** An answer typed by hand, read in place of running the hooks. */
  byHand: z.optional(z.looseObject({ exitCode: z.int(), stdout: z.string(), stderr: z.string() })),
  /** A story that is played first, up to one of its events, so that this one finds the machine as the story left it. */
  after: z.optional(z.looseObject({ story: sessionScenarioSchema, event: z.string(), earlier: z.int() })),
});

export const scenarioSchema = z.discriminatedUnion("kind", [eventScenarioSchema, sessionScenarioSchema]);

export const savedTestSchema = z.looseObject({
  name: z.string(),
  scenario: scenarioSchema,
  /** Laid over the workspace's environment for this test alone. */
  environment: z.optional(z.partial(environmentSchema)),
  expected: z.enum<VerdictKind[]>(EXPECTABLE_KINDS),
  /** Text that Claude or the user must be shown. */
  says: z.optional(z.string()),
  /** The name of the one hook that is judged, whatever the others on its event do. */
  hook: z.optional(z.string()),
  /** The script whose rule wrote this test, and rewrites it when the rule changes. */
  fromRule: z.optional(z.string()),
});

export type ToolCall = z.infer<typeof toolCallSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type EventScenario = z.infer<typeof eventScenarioSchema>;
export type SessionScenario = z.infer<typeof sessionScenarioSchema>;
export type Scenario = z.infer<typeof scenarioSchema>;
export type SavedTest = z.infer<typeof savedTestSchema>;
