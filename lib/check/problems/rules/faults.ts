import { EVENT_NAMES, HANDLER_TYPES, isEventName } from "@/lib/claude/protocol/events";
import { isJsonObject, own, textOf } from "@/lib/claude/protocol/json";
import { valueAt } from "@/lib/claude/protocol/issues";
import { quote } from "@/lib/claude/protocol/reasons";
import { hooksInFile } from "@/lib/claude/settings/entries";
import type { SettingsDocument } from "@/lib/claude/settings/text/document";
import { checkFile, type SettingsFault } from "@/lib/claude/settings/validate";
import type { Workspace } from "@/lib/workspace/format";
import { eventFor, type Draft, type Demo } from "../draft";
import { nearest } from "../nearest";
import { withFileText, type SettingsFile } from "../settings-file";
import { addGroups, asGroup, renameEvent, replaceValue, toStrictJson, typeFromFields } from "./shape-repairs";

/** What Problems adds to a fault: its proper name and, where one is safe, a repair. */
interface Reading extends Partial<Pick<Draft, "rule" | "title" | "severity">> {
  advice?: string;
  /** The event that the entry was meant for. */
  event?: string;
  repair?: [title: string, change: (document: SettingsDocument) => void];
}

/** Other tools' names for events. */
const EVENT_ALIASES: Record<string, string> = {
  beforetooluse: "PreToolUse",
  beforetool: "PreToolUse",
  pretool: "PreToolUse",
  pretoolcall: "PreToolUse",
  aftertooluse: "PostToolUse",
  aftertool: "PostToolUse",
  posttool: "PostToolUse",
  posttoolcall: "PostToolUse",
  userprompt: "UserPromptSubmit",
  promptsubmit: "UserPromptSubmit",
  sessionstop: "SessionEnd",
};

const setTo = ({ path }: SettingsFault, title: string, value: unknown): Reading["repair"] => [
  title,
  (document) => document.set(path, value),
];

function unknownEvent(fault: SettingsFault, value: unknown): Reading {
  const written = fault.event ?? "";
  const event = nearest(written, EVENT_NAMES) ?? own(EVENT_ALIASES, written.toLowerCase().replace(/[^a-z]/g, ""));
  if (event) {
    const title = `${quote(written)} is not an event: it is spelt \`${event}\``;
    return {
      rule: "misspelt-event",
      title,
      event,
      repair: [`Rename to ${event}`, (document) => renameEvent(document, written, event)],
    };
  }
  if (typeof value !== "object" || /^(_|\/\/|#|\$|comment|description)/i.test(written)) {
    return {
      rule: "comment-key-among-events",
      severity: "warning",
      advice: "Every key under `hooks` is read as an event.",
      repair: setTo(fault, "Remove it", undefined),
    };
  }
  const git = /commit|push/i.exec(written)?.[0].toLowerCase();
  const instead = `To act on \`git ${git}\`, use ${/^(post|after)/i.test(written) ? "PostToolUse" : "PreToolUse"} with \`"if": "Bash(git ${git} *)"\`.`;
  return { rule: "unknown-event", advice: git && instead };
}

function flatFormat({ code, path }: SettingsFault, value: unknown): Reading {
  const group = asGroup(value);
  const shaped = code === "event-not-a-list" ? [group] : group;
  return {
    rule: code === "event-not-a-list" ? code : "flat-format-without-hooks-list",
    advice: 'The shape is `"Event": [{ "matcher": …, "hooks": [{ "type": …, "command": … }] }]`.',
    repair: group && ["Nest it properly", (document) => replaceValue(document, path, shaped)],
  };
}

function hooksAsList(value: unknown): Reading {
  const entries = (Array.isArray(value) ? value : []).map((entry: unknown) => {
    const { event, ...rest } = isJsonObject(entry) ? entry : { event: "" };
    return { event: textOf(event), group: asGroup(rest) };
  });
  const regroup = (document: SettingsDocument): void => {
    replaceValue(document, ["hooks"], {});
    for (const { event, group } of entries) addGroups(document, event, group);
  };
  const isClear = Array.isArray(value) && entries.every(({ event, group }) => isEventName(event) && group);
  return { event: entries[0]?.event, repair: isClear ? ["Group them by event", regroup] : undefined };
}

function matcherShape(fault: SettingsFault, value: unknown): Reading {
  if (value === null) return { repair: setTo(fault, "Remove it", undefined) };
  const lists = isJsonObject(value)
    ? Object.entries(value).map(([key, list]) => (/^tool/.test(key) ? list : undefined))
    : [value];
  const names: unknown[] = lists.flat();
  const matcher = names.join("|");
  return {
    repair:
      names.length > 0 && names.every((name) => typeof name === "string")
        ? setTo(fault, `Write it as "${matcher}"`, matcher)
        : undefined,
  };
}

function badValue(fault: SettingsFault, value: unknown): Reading {
  const field = String(fault.path.at(-1));
  const rule =
    fault.code === "bad-option"
      ? "invalid-setting-value"
      : field === "timeout"
        ? "invalid-timeout"
        : value === undefined
          ? "missing-handler-field"
          : "invalid-handler-field";
  const text = textOf(value);
  if (/must be a number/.test(fault.cause) && /^[1-9]\d*s?$/.test(text))
    return { rule, repair: setTo(fault, "Make it a number", parseInt(text)) };
  if (/must be a boolean/.test(fault.cause) && /^(true|false)$/.test(text))
    return { rule, repair: setTo(fault, "Remove the quotes", text === "true") };
  return { rule, repair: field === "timeout" ? setTo(fault, "Use the default timeout", undefined) : undefined };
}

function read(fault: SettingsFault, settings: unknown): Reading {
  const { code, path } = fault;
  const value = valueAt(settings, path);
  switch (code) {
    case "unknown-event":
      return unknownEvent(fault, value);
    case "event-not-a-list":
    case "group-not-an-object":
    case "group-without-hooks":
      return flatFormat(fault, value);
    case "hooks-not-an-object":
      return hooksAsList(value);
    case "matcher-not-a-string":
      return matcherShape(fault, value);
    case "handler-not-an-object":
      return {
        repair:
          typeof value === "string"
            ? setTo(fault, "Make it a command hook", { type: "command", command: value })
            : undefined,
      };
    case "missing-type": {
      const type = typeFromFields(value);
      return {
        rule: "missing-handler-type",
        repair: type ? [`Add "type": "${type}"`, (document) => document.set([...path, "type"], type)] : undefined,
      };
    }
    case "unknown-type": {
      const type = nearest(textOf(value), HANDLER_TYPES) ?? typeFromFields(valueAt(settings, path.slice(0, -1)));
      return { rule: "unknown-handler-type", repair: type ? setTo(fault, `Change it to "${type}"`, type) : undefined };
    }
    case "bad-handler-field":
      return badValue(fault, value);
    case "bad-option":
      return { ...badValue(fault, value), severity: fault.skips === "file" ? "error" : "warning" };
    case "bad-permission-rule":
      return { rule: "invalid-permission-rule", severity: "warning" };
    default:
      return {};
  }
}

function consequenceOf({ skips, dialog }: SettingsFault): string {
  const shown = dialog ? `shows a "${dialog}" at start-up and` : "silently";
  return `Claude Code ${shown} skips ${skips === "file" ? "the whole file, with every hook and rule in it" : "this entry"}.`;
}

/** An event that the faulty entry, or else the file's first hook, was meant to get. */
export function demoIn(
  workspace: Workspace,
  { file, text, root }: SettingsFile,
  event: string | undefined,
  matcher?: unknown,
): Demo {
  const meant = { ref: { file, event: event ?? "", group: 0, index: 0 }, matcher: JSON.stringify(matcher) };
  const hook = isEventName(event)
    ? meant
    : (hooksInFile(file, text, root).find(({ ref }) => isEventName(ref.event)) ?? meant);
  return { scenario: eventFor({ workspace, ...hook }) };
}

export function faultDrafts(workspace: Workspace, settings: SettingsFile): Draft[] {
  const { file, text, problem } = settings;
  const { faults, value } = checkFile(settings, text);
  // A missing wrapper has a check of its own, which also knows the ways to misspell it.
  return faults
    .filter(({ code }) => code !== "missing-hooks-wrapper")
    .map((fault): Draft => {
      const { advice, repair, event = fault.event, ...naming } = read(fault, value);
      const draft: Draft = {
        rule: fault.code,
        severity: "error",
        title: fault.cause,
        ...naming,
        file,
        ...(fault.path.length > 0
          ? settings.placeOf(fault.path)
          : { line: fault.line, column: fault.code === "invalid-json" ? problem?.column : undefined }),
        consequence: [consequenceOf(fault), advice].filter(Boolean).join(" "),
        hook:
          fault.event !== undefined && fault.group !== undefined && fault.index !== undefined
            ? { file, event: fault.event, group: fault.group, index: fault.index }
            : undefined,
        demo: () =>
          demoIn(workspace, settings, event, valueAt(value, ["hooks", fault.event ?? "", fault.group ?? 0, "matcher"])),
        fix: repair && { title: repair[0], apply: () => settings.edit(repair[1]) },
      };
      if (fault.code !== "invalid-json" || !problem?.tolerable) return draft;
      const fix = { title: "Make it strict JSON", apply: () => withFileText(workspace, file, toStrictJson(text)) };
      return {
        ...draft,
        rule: /comma/.test(problem.message) ? "trailing-comma-in-json" : "comment-in-json",
        title: problem.message,
        fix,
      };
    });
}
