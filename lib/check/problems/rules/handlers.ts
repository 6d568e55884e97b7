import { HANDLER_TYPES } from "@/lib/claude/protocol/events";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import { quote } from "@/lib/claude/protocol/reasons";
import { baseName } from "@/lib/machine/paths";
import { asChoice, atField, eventFor, setFields, type Draft, type HookCheck, type Demo } from "../draft";
import type { Hook } from "../hook";

const LONGEST_LIKELY_SECONDS = 3600;

const unsupportedType: HookCheck = (hook) => {
  const type = HANDLER_TYPES.find((each) => each === hook.handler.type);
  if (!type || hook.spec.handlerTypes.includes(type)) return [];
  return [
    {
      rule: "handler-type-unsupported-on-event",
      severity: "error",
      ...atField(hook, "type"),
      title: `${hook.event} does not run \`${type}\` hooks`,
      consequence: `This one has no effect. The event takes ${hook.spec.handlerTypes.map((each) => `\`${each}\``).join(", ")}.`,
    },
  ];
};

const ignoredFields: HookCheck = (hook) => {
  const ignored = (rule: string, field: string, title: string, consequence: string): Draft => ({
    rule,
    severity: "warning",
    ...atField(hook, field),
    title,
    consequence,
    fix: setFields("Remove it", hook, { [field]: undefined }),
  });
  const { once, onFailure } = hook.handler;
  const { turns } = hook.workspace.session;
  const twice = (): Demo => ({ scenario: { kind: "session", turns: [...turns, ...turns] } });
  return [
    ...(once === true
      ? [
          {
            demo: twice,
            ...ignored(
              "once-is-ignored",
              "once",
              "`once` has no effect",
              "The hook runs every time. To run once, have the script leave a file named after `session_id`.",
            ),
          },
        ]
      : []),
    ...(onFailure === "block" && hook.spec.ignoresOnFailure
      ? [
          ignored(
            "on-failure-ignored-on-event",
            "onFailure",
            `\`onFailure\` has no effect on ${hook.event}`,
            "A crash or a timeout still blocks nothing.",
          ),
        ]
      : []),
  ];
};

/** A run in which a program that the hook calls is slow. */
function withSlowProgram(hook: Hook, seconds: number): Demo {
  const called = hook.sources.flatMap(({ outline }) => outline.commands.map(({ program }) => baseName(program)));
  const command = called.find((program) => /^(jq|grep|cat|git|curl|np[mx]|node|python3?|uv|make)$/.test(program));
  return {
    scenario: eventFor(hook),
    environment: command ? { programs: [{ command, exitCode: 0, seconds }] } : undefined,
  };
}

const milliseconds: HookCheck = (hook) => {
  const { timeout } = hook.handler;
  if (typeof timeout !== "number" || timeout < 1000 || (timeout <= LONGEST_LIKELY_SECONDS && timeout % 500 !== 0))
    return [];
  const seconds = Math.ceil(timeout / 1000);
  const span =
    timeout < 2 * LONGEST_LIKELY_SECONDS
      ? `${Math.round(timeout / 60)} minutes`
      : `${Math.round(timeout / 3600)} hours`;
  return [
    {
      rule: "timeout-in-milliseconds",
      severity: "warning",
      ...atField(hook, "timeout"),
      title: `\`timeout\` is in seconds, so ${timeout} is ${span}`,
      consequence: "If the hook hangs, Claude waits that long.",
      demo: () => withSlowProgram(hook, 2 * seconds),
      fix: setFields(`Change it to ${seconds}`, hook, { timeout: seconds }),
    },
  ];
};

const headerVariables: HookCheck = (hook) => {
  const { type, headers, allowedEnvVars } = hook.handler;
  if (type !== "http" || !isJsonObject(headers)) return [];
  const allowed: unknown[] = Array.isArray(allowedEnvVars) ? allowedEnvVars : [];
  const used = Array.from(
    Object.values(headers)
      .join("\n")
      .matchAll(/\$\{?([A-Z_]\w*)/g),
    ([, name = ""]) => name,
  );
  const unlisted = [...new Set(used)].filter((name) => !allowed.includes(name));
  if (unlisted.length === 0) return [];
  return [
    {
      rule: "header-variable-not-allowed",
      severity: "error",
      ...atField(hook, "headers"),
      title: `${quote(`$${unlisted[0]}`)} is not in \`allowedEnvVars\``,
      consequence: "It is sent as an empty string, so the server gets a header without its value.",
      fix: asChoice(
        setFields(`Allow sending ${unlisted.join(", ")}`, hook, { allowedEnvVars: [...allowed, ...unlisted] }),
      ),
    },
  ];
};

const promptAsksForDecision: HookCheck = (hook) => {
  const prompt = textOf(hook.handler.prompt);
  if (!/["']decision["']\s*:/.test(prompt) || /["'`]ok["'`]/.test(prompt)) return [];
  return [
    {
      rule: "prompt-asks-for-decision",
      severity: "warning",
      ...atField(hook, "prompt"),
      title: "The prompt asks the model for a `decision`",
      consequence: 'Only `{"ok": false, "reason": "…"}` counts. Any other reply is a failure, and blocks nothing.',
      demo: () => ({
        scenario: eventFor(hook),
        environment: { modelReplies: ['{"decision": "block", "reason": "Not yet."}'] },
      }),
    },
  ];
};

export const HANDLER_CHECKS = [unsupportedType, ignoredFields, milliseconds, headerVariables, promptAsksForDecision];
