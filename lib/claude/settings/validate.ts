import { parseRule } from "@/lib/claude/permissions/rule";
import { EVENTS, HANDLER_TYPES, isEventName } from "@/lib/claude/protocol/events";
import { aOrAn, describeIssue } from "@/lib/claude/protocol/issues";
import { isJsonObject, jsonType, type JsonObject } from "@/lib/claude/protocol/json";
import { quote } from "@/lib/claude/protocol/reasons";
import type { Setup } from "@/lib/claude/setup";
import type { FaultCode, SettingsFault } from "./fault";
import { fatalOptions, forgivenOptions, MANAGED_ONLY_OPTIONS } from "./options";
import { handlerSchema } from "./schema";
import { hookSources, type HookSource } from "./sources";
import { parseSettingsText } from "./text/document";
import { lineCounter } from "./text/lines";
import { nodeAt, valueOf, type TextNode } from "./text/tree";

export type { FaultCode, SettingsFault };

type Path = SettingsFault["path"];

/** A fault before its place and its consequence are worked out. */
interface Flaw {
  code: FaultCode;
  path: Path;
  cause: string;
  fatal?: boolean;
}

const kindOf = (value: unknown): string => aOrAn(jsonType(value));

function* handlerFlaws(handler: unknown, path: Path): Generator<Flaw> {
  if (!isJsonObject(handler)) {
    yield { code: "handler-not-an-object", path, cause: `A hook must be an object, not ${kindOf(handler)}` };
  } else if (handler.type === undefined) {
    yield { code: "missing-type", path, cause: "The hook has no `type`" };
  } else if (!HANDLER_TYPES.some((type) => type === handler.type)) {
    const cause = `${quote(JSON.stringify(handler.type))} is not a type of hook`;
    yield { code: "unknown-type", path: [...path, "type"], cause };
  } else {
    for (const issue of handlerSchema.safeParse(handler).error?.issues ?? []) {
      yield {
        code: "bad-handler-field",
        path: [...path, ...(issue.path as Path)],
        cause: describeIssue(issue, handler),
      };
    }
  }
}

/** Claude Code refuses a file in which it finds a guard that it would not load. */
function holdsGuard(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([key, member]) => isGuard(key, member) || holdsGuard(member));
}

function isGuard(key: string, value: unknown): boolean {
  const isGuardEvent = isEventName(key) && EVENTS[key].guardsPermissions === true;
  return isGuardEvent && typeof value === "object" && value !== null && Object.keys(value).length > 0;
}

function misplacedGuard(path: Path): Flaw {
  const cause = "Hooks that guard tool calls are written outside their place, which is directly under `hooks`";
  return { code: "missing-hooks-wrapper", path, cause, fatal: true };
}

function* groupFlaws(group: unknown, path: Path): Generator<Flaw> {
  if (holdsGuard(group)) yield misplacedGuard(path);
  if (!isJsonObject(group)) {
    yield { code: "group-not-an-object", path, cause: `A matcher group must be an object, not ${kindOf(group)}` };
    return;
  }
  if (group.matcher !== undefined && typeof group.matcher !== "string") {
    const cause = `\`matcher\` must be a string, not ${kindOf(group.matcher)}`;
    yield { code: "matcher-not-a-string", path: [...path, "matcher"], cause };
  }
  if (!Array.isArray(group.hooks)) {
    yield { code: "group-without-hooks", path, cause: "Each entry under an event needs a `hooks` list of its own" };
    return;
  }
  for (const [index, handler] of group.hooks.entries()) yield* handlerFlaws(handler, [...path, "hooks", index]);
}

function* eventFlaws(event: string, groups: unknown): Generator<Flaw> {
  const path = ["hooks", event];
  if (!isEventName(event)) {
    yield { code: "unknown-event", path, cause: `${quote(event)} is not an event`, fatal: holdsGuard(groups) };
    return;
  }
  const fatal = EVENTS[event].guardsPermissions && groups !== null;
  if (!Array.isArray(groups)) {
    yield { code: "event-not-a-list", path, cause: `\`${event}\` must be a list, not ${kindOf(groups)}`, fatal };
    return;
  }
  for (const [index, group] of groups.entries()) {
    for (const flaw of groupFlaws(group, [...path, index])) yield { fatal, ...flaw };
  }
}

function* hooksFlaws(hooks: unknown): Generator<Flaw> {
  if (isJsonObject(hooks)) {
    for (const [event, groups] of Object.entries(hooks)) yield* eventFlaws(event, groups);
  } else if (hooks !== undefined) {
    const cause = `\`hooks\` must be an object with events as its keys, not ${kindOf(hooks)}`;
    yield { code: "hooks-not-an-object", path: ["hooks"], cause, fatal: Array.isArray(hooks) && hooks.length > 0 };
  }
}

function* optionFlaws(settings: JsonObject, isManaged: boolean): Generator<Flaw> {
  const isRule = (path: PropertyKey[]): boolean => path.length === 3 && /^(allow|ask|deny)$/.test(String(path[1]));
  for (const schema of [fatalOptions, forgivenOptions]) {
    // In managed settings, a bad option costs only itself.
    const fatal = schema === fatalOptions && !isManaged;
    for (const issue of schema.safeParse(settings).error?.issues ?? []) {
      if (isRule(issue.path)) continue;
      yield { code: "bad-option", path: issue.path as Path, cause: describeIssue(issue, settings), fatal };
    }
  }
  for (const key of MANAGED_ONLY_OPTIONS) {
    if (isManaged || settings[key] === undefined) continue;
    yield { code: "bad-option", path: [key], cause: `\`${key}\` counts only in managed settings` };
  }
  for (const behavior of ["allow", "ask", "deny"]) {
    const rules = isJsonObject(settings.permissions) ? settings.permissions[behavior] : undefined;
    for (const [index, rule] of Array.isArray(rules) ? rules.entries() : []) {
      const fault = ruleFault(rule, behavior);
      if (!fault) continue;
      const cause = `${quote(JSON.stringify(rule))} ${fault}`;
      yield { code: "bad-permission-rule", path: ["permissions", behavior, index], cause };
    }
  }
}

/** Why Claude Code skips a rule. */
export function ruleFault(rule: unknown, behavior: string): string | undefined {
  const parsed = typeof rule === "string" ? parseRule(rule) : undefined;
  if (!parsed || parsed.content === "" || !/^(mcp__|[^a-z])/.test(parsed.tool)) {
    return "is not a permission rule, such as `Bash(npm test)`";
  }
  const isTooWide = behavior === "allow" && parsed.tool.includes("*") && !/^mcp__[^*]+__/.test(parsed.tool);
  return isTooWide ? "cannot allow tools by a wildcard, except after `mcp__server__`" : undefined;
}

export function isSettingsFile({ layer }: HookSource): boolean {
  return layer === "managed" || layer === "user" || layer === "project" || layer === "local";
}

function* flawsOf(source: HookSource, value: unknown): Generator<Flaw> {
  if (!isJsonObject(value)) {
    const cause = `The file must hold an object, not ${kindOf(value)}`;
    if (source.format === "json") yield { code: "not-an-object", path: [], cause, fatal: true };
    return;
  }
  if (isSettingsFile(source)) yield* optionFlaws(value, source.layer === "managed");
  for (const [key, member] of source.format === "json" ? Object.entries(value) : []) {
    if (key !== "hooks" && holdsGuard({ [key]: member })) yield misplacedGuard([key]);
  }
  yield* hooksFlaws(value.hooks);
}

/** The nearest node on the way to a value, which may be missing. */
function nearestNode(root: TextNode, path: Path): TextNode {
  return path.length === 0 ? root : (nodeAt(root, path) ?? nearestNode(root, path.slice(0, -1)));
}

function consequence(source: HookSource, fatal = false): Pick<SettingsFault, "skips" | "dialog"> {
  const skips = fatal ? "file" : "entry";
  if (!isSettingsFile(source)) return { skips, dialog: null };
  return { skips, dialog: fatal ? "Settings Error" : "Settings Warning" };
}

export interface CheckedFile {
  root: TextNode | undefined;
  value: JsonObject;
  faults: SettingsFault[];
}

export function checkFile(source: HookSource, text: string): CheckedFile {
  const { file, format } = source;
  const { root, problem } = parseSettingsText(file, text);
  const value = root ? valueOf(root) : {};
  const checked = { root, value: isJsonObject(value) ? value : {} };
  if (problem && (format === "json" || /^hooks:/m.test(text))) {
    const code = format === "json" ? "invalid-json" : "invalid-frontmatter";
    const cause = `The ${format === "json" ? "JSON" : "YAML"} is broken at column ${problem.column}: ${problem.message}`;
    return { ...checked, faults: [{ code, file, line: problem.line, path: [], cause, ...consequence(source, true) }] };
  }
  const lineAt = lineCounter(text);
  const faults = [...flawsOf(source, value)].map(({ fatal, ...flaw }): SettingsFault => {
    const [top, event, group, , index] = flaw.path;
    const place = top === "hooks" ? ({ event, group, index } as Partial<SettingsFault>) : {};
    const line = root ? lineAt(nearestNode(root, flaw.path).offset) : 1;
    return { ...flaw, ...place, file, line, ...consequence(source, fatal) };
  });
  return { ...checked, faults };
}

/** Every fault in every file that Claude Code reads hooks from. */
export function settingsFaults(setup: Setup): SettingsFault[] {
  return hookSources(setup).flatMap((source) => checkFile(source, setup.files[source.file]?.text ?? "").faults);
}
