import { textOf } from "@/lib/claude/protocol/json";
import { quote } from "@/lib/claude/protocol/reasons";
import { handlerSchema } from "@/lib/claude/settings/schema";
import { membersOf, nodeAt, valueOf } from "@/lib/claude/settings/text/tree";
import type { Workspace } from "@/lib/workspace/format";
import { asChoice, atField, setFields, type Draft, type HookCheck } from "../draft";
import { nearest } from "../nearest";

const FIELDS_BY_TYPE = new Map(
  handlerSchema.def.options.map(({ shape }) => [String(shape.type.def.values[0]), Object.keys(shape)]),
);
const ALL_FIELDS = [...new Set([...FIELDS_BY_TYPE.values()].flat())];
/** Unknown to Claude Code too, but written for people. */
const NOTE = /^(_|\/\/|#|\$|(description|name|comment|id|note|label|rewake\w+)$)/i;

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
          fix: asChoice(remove),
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
    const fix = meant
      ? setFields(`Rename to ${meant}`, hook, { [meant]: value, [field]: undefined })
      : asChoice(remove);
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
        ...settings.placeOf([...groupPath, field]),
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

export const STRAY_FIELD_CHECKS = [unknownFields, fieldsOnGroup];
