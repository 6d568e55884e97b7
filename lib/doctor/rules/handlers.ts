import { HANDLER_TYPES } from "@/lib/protocol/events";
import { isJsonObject, textOf } from "@/lib/protocol/json";
import { quote } from "@/lib/protocol/reasons";
import { handlerSchema } from "@/lib/settings/schema";
import { membersOf, nodeAt, valueOf } from "@/lib/settings/text/tree";
import type { Workspace } from "@/lib/workspace/format";
import { atField, eventFor, setFields, type Draft, type HookCheck } from "../draft";
import { nearest } from "../nearest";

const FIELDS_BY_TYPE = new Map(
  handlerSchema.def.options.map(({ shape }) => [String(shape.type.def.values[0]), Object.keys(shape)]),
);
const ALL_FIELDS = [...new Set([...FIELDS_BY_TYPE.values()].flat())];
/** Unknown to Claude Code too, but written for people. */
const NOTE = /^(_|\/\/|#|\$|(description|name|comment|id|note|label|rewake\w+)$)/i;
const LONGEST_LIKELY_SECONDS = 3600;

const unknownFields: HookCheck = (hook) => {
  const type = textOf(hook.handler.type);
  const known = FIELDS_BY_TYPE.get(type);
  if (!known) return [];
  return Object.entries(hook.handler).flatMap(([field, value]): Draft[] => {
    if (known.includes(field) || NOTE.test(field)) return [];
    const base = { severity: "warning", ...atField(hook, field) } as const;
    const remove = setFields("Remove it", hook, { [field]: undefined });
    if (field === "matcher") {
      const isAlone = nodeAt(hook.settings.root, [...hook.groupPath, "hooks"])?.children?.length === 1 && !hook.matcher;
      const apply = (): Workspace =>
        hook.settings.edit((document) => {
          document.set([...hook.groupPath, "matcher"], value);
          document.remove([...hook.path, field]);
        });
      const title = "`matcher` belongs on the group, beside `hooks`";
      return [
        {
          ...base,
          rule: "matcher-on-the-handler",
          title,
          consequence: "Here it is ignored, and narrows nothing.",
          fix: isAlone ? { title: "Move it up", apply } : undefined,
        },
      ];
    }
    if (ALL_FIELDS.includes(field)) {
      return [
        {
          ...base,
          rule: "field-ignored-by-handler-type",
          title: `A \`${type}\` hook has no \`${field}\``,
          consequence: "The field is ignored without a word.",
          fix: remove,
        },
      ];
    }
    if ((field === "enabled" && value === false) || (field === "disabled" && value === true)) {
      return [
        {
          ...base,
          rule: "unknown-field-does-not-disable-hook",
          title: `\`${field}\` does not switch a hook off`,
          consequence:
            "Claude Code has no such field, so the hook still runs. Switch it off on the timeline, which takes it out of the file.",
        },
      ];
    }
    const meant = nearest(
      field,
      known.filter((name) => !(name in hook.handler)),
    );
    const fix = meant ? setFields(`Rename to ${meant}`, hook, { [meant]: value, [field]: undefined }) : remove;
    return [
      {
        ...base,
        rule: "unknown-handler-field",
        title: `Claude Code knows no ${quote(field)} on a hook`,
        consequence: "The field is ignored without a word.",
        fix,
      },
    ];
  });
};

const fieldsOnGroup: HookCheck = ({ settings, groupPath, ref }) => {
  const group = membersOf(ref.index === 0 ? nodeAt(settings.root, groupPath) : undefined);
  return [...group].flatMap(([field, node]): Draft[] => {
    if (field === "matcher" || field === "hooks" || NOTE.test(field)) return [];
    const isHandlers = ALL_FIELDS.includes(field);
    const isMatcher =
      !group.has("matcher") &&
      (nearest(field, ["matcher"]) !== undefined || /^(match|tools?|pattern)$/.test(field)) &&
      node.type === "string";
    const apply = (): Workspace =>
      settings.edit((document) => {
        const handlers = Array.from({ length: document.count([...groupPath, "hooks"]) }, (_, index) => [
          ...groupPath,
          "hooks",
          index,
          field,
        ]);
        for (const path of isHandlers ? handlers : [[...groupPath, "matcher"]])
          if (document.get(path) === undefined) document.set(path, valueOf(node));
        document.remove([...groupPath, field]);
      });
    return [
      {
        rule: isHandlers ? "handler-field-on-the-group" : "unknown-group-field",
        severity: "warning",
        file: settings.file,
        line: settings.lineOf([...groupPath, field]),
        title: isHandlers
          ? `\`${field}\` belongs on each hook, not on the group`
          : `Claude Code knows no ${quote(field)} on a matcher group`,
        consequence: `It is ignored without a word${field === "if" || isMatcher ? ", so the hook runs for more than was meant" : ""}.`,
        fix:
          isHandlers || isMatcher
            ? { title: isHandlers ? "Move it to the hooks" : "Rename to matcher", apply }
            : undefined,
      },
    ];
  });
};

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
  return [
    ...(once === true
      ? [
          ignored(
            "once-is-ignored",
            "once",
            "`once` has no effect",
            "The hook runs every time. To run once, have the script leave a file named after `session_id`.",
          ),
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
      fix: setFields(`Allow sending ${unlisted.join(", ")}`, hook, { allowedEnvVars: [...allowed, ...unlisted] }),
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
      proof: () => ({
        scenario: eventFor(hook),
        environment: { modelReplies: ['{"decision": "block", "reason": "Not yet."}'] },
      }),
    },
  ];
};

export const HANDLER_CHECKS = [
  unknownFields,
  fieldsOnGroup,
  unsupportedType,
  ignoredFields,
  milliseconds,
  headerVariables,
  promptAsksForDecision,
];
