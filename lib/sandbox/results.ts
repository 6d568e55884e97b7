import * as z from "zod/mini";
import { REASON_CODES } from "@/lib/claude/protocol/reasons";
import { VERDICT_KINDS } from "@/lib/claude/protocol/verdict";
import { environmentSchema } from "@/lib/claude/environment";
import { scenarioSchema } from "@/lib/claude/scenario";

const text = z.string();
const maybeText = z.optional(text);
const maybeNumber = z.optional(z.number());
const maybeFlag = z.optional(z.boolean());
const place = { file: maybeText, line: maybeNumber };

const hookRef = z.looseObject({ file: text, event: text, group: z.number(), index: z.number() });
const verdict = z.looseObject({ kind: z.enum(VERDICT_KINDS), sentence: text });
const reasons = z.array(z.looseObject({ code: z.enum(REASON_CODES), text, ...place, unrecorded: maybeFlag }));
const caveats = z.array(
  z.looseObject({
    kind: z.optional(z.enum(["runaway", "limit", "race"])),
    message: text,
    ...place,
    program: z.optional(z.array(text)),
    url: maybeText,
  }),
);
const changedFiles = z.array(z.looseObject({ path: text, before: maybeText, after: maybeText }));

const runResult = z.looseObject({
  exitCode: z.number(),
  stdout: text,
  stderr: text,
  seconds: z.number(),
  timedOut: z.boolean(),
  spawnError: maybeText,
  commands: z.array(z.looseObject({ file: maybeText, line: z.number(), text, exitCode: maybeNumber })),
  exitedAt: z.optional(z.looseObject({ file: text, line: z.number() })),
  programCalls: z.array(z.looseObject({ argv: z.array(text), exitCode: z.number(), scripted: z.boolean() })),
  changedFiles,
  caveats,
  differences: z.optional(z.array(z.looseObject({ id: text, reason: text, portable: maybeText, ...place }))),
  mishaps: z.optional(
    z.array(z.looseObject({ kind: z.enum(["unsourced", "unopened", "unflushed"]), subject: text, ...place })),
  ),
  requests: z.optional(z.array(z.looseObject({ method: text, url: text, headers: z.record(text, text), body: text }))),
});

const hookLaunch = z.looseObject({
  form: z.enum(["shell", "exec"]),
  argv: z.array(text),
  cwd: text,
  env: z.record(text, text),
});

const outsideRequest = z.discriminatedUnion("kind", [
  z.looseObject({ kind: z.literal("http"), url: text, headers: z.record(text, text), body: text }),
  z.looseObject({ kind: z.literal("mcp_tool"), server: text, tool: text, input: z.unknown() }),
  z.looseObject({ kind: z.enum(["prompt", "agent"]), prompt: text, model: maybeText }),
]);

const timing = { at: z.number(), seconds: z.number(), scripted: z.number() };

const hookRun = z.looseObject({
  hook: z.optional(hookRef),
  label: text,
  outcome: z.enum(VERDICT_KINDS),
  reasons,
  launch: z.optional(hookLaunch),
  process: z.optional(runResult),
  request: z.optional(outsideRequest),
  timing: z.optional(z.looseObject({ ...timing, background: z.boolean() })),
});

const message = z.looseObject({
  to: z.enum(["claude", "subagent", "user"]),
  text,
  tone: z.enum(["plain", "warning", "error"]),
  undelivered: maybeFlag,
});

const anyStep = {
  summary: text,
  turn: maybeNumber,
  inSubagent: maybeFlag,
  timing: z.looseObject(timing),
  messages: z.array(message),
};

const step = z.discriminatedUnion("kind", [
  z.looseObject({
    kind: z.literal("event"),
    ...anyStep,
    event: text,
    payload: z.record(text, z.unknown()),
    hooks: z.array(hookRun),
    reasons,
    verdict,
  }),
  z.looseObject({
    kind: z.enum(["settings", "prompt", "request", "permission", "tool", "reply", "outside", "exit"]),
    ...anyStep,
    reasons: z.optional(reasons),
    verdict: z.optional(verdict),
    changedFiles: z.optional(changedFiles),
    caveats: z.optional(caveats),
  }),
]);

export const traceSchema = z.looseObject({ steps: z.array(step), verdict, caveats });

export const probesSchema = z.array(z.looseObject({ scenario: scenarioSchema, text: maybeText }));

export const problemsSchema = z.array(
  z.looseObject({
    rule: text,
    severity: z.enum(["error", "warning", "hint"]),
    file: text,
    line: z.number(),
    column: maybeNumber,
    title: text,
    consequence: text,
    foundWith: maybeText,
    hook: z.optional(hookRef),
    demo: z.optional(
      z.looseObject({ scenario: scenarioSchema, environment: z.optional(z.partial(environmentSchema)) }),
    ),
    fix: z.optional(
      z.looseObject({
        title: text,
        isChoice: maybeFlag,
        files: z.record(text, z.nullable(z.looseObject({ text, executable: maybeFlag }))),
      }),
    ),
  }),
);
