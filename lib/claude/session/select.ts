import { refusalBeforeHooks } from "@/lib/claude/permissions/decide";
import { callIn, testIf } from "@/lib/claude/permissions/match";
import { EVENTS, isToolEvent, isAtStartUp, traitsOf, type EventName } from "@/lib/claude/protocol/events";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { matchedValue, testMatcher, type Match } from "@/lib/claude/protocol/matcher";
import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import type { ConfiguredHook } from "@/lib/claude/settings/layers";
import { isSettingsFile } from "@/lib/claude/settings/validate";
import type { Session } from "./state";
import { unseenReasons } from "./handlers/windows";
import { whyUnreached } from "./headless/missing";

/** A hook on the event in hand, and why it does or does not start. */
export interface Candidate {
  hook: ConfiguredHook;
  starts: boolean;
  reasons: Reason[];
}

const refuse = (code: Reason["code"], text: string): Match => ({ matches: false, reason: { code, text } });

/** Whether the main conversation runs as the agent in this file, whose hooks then work like any others. */
const isMainAgent = ({ config }: Session, file: string): boolean => config.mainAgent?.file === file;

function listensTo(session: Session, { ref, source }: ConfiguredHook, event: EventName): boolean {
  const isSubagents = source.layer === "agent" && !isMainAgent(session, source.file);
  return ref.event === event || (isSubagents && traitsOf(ref.event).inAgentFile === event);
}

function testScope(
  session: Session,
  { source }: ConfiguredHook,
  event: EventName,
  payload: JsonObject,
): Match | undefined {
  if (source.format !== "frontmatter") return undefined;
  const name = session.config.definitions.find(({ file }) => file === source.file)?.name ?? "";
  if (source.layer === "skill") {
    if (session.memory.usedSkills.has(source.file)) return undefined;
    if (!session.single || isAtStartUp(payload)) {
      return refuse("skill-not-used", `The skill ${quote(name)} has not been used yet, so its hooks are not active.`);
    }
    const text = `This assumes that the skill ${quote(name)} has been used. Until then its hooks are not active.`;
    return { matches: true, reason: { code: "skill-in-use", text } };
  }
  const never = (text: string): Match => refuse("agent-not-running", text);
  if (source.pluginRoot !== undefined) return never("Claude Code ignores the hooks of an agent inside a plugin.");
  if (isMainAgent(session, source.file)) return undefined;
  const { inAgentFile, precedesAgentHooks } = EVENTS[event];
  if (inAgentFile) return never(`In an agent's file, ${quote(event)} hooks run on ${inAgentFile} instead.`);
  if (precedesAgentHooks) return never(`An agent's own hooks become active only after ${event}.`);
  if (payload.agent_type === name) return undefined;
  const hint = session.single ? ` To try it, add ${quote(`"agent_type": "${name}"`)} to the payload.` : "";
  return never(`These hooks are active only while the agent ${quote(name)} runs.${hint}`);
}

function testCondition(session: Session, event: EventName, condition: string, payload: JsonObject): Match | undefined {
  if (!condition) return undefined;
  if (!isToolEvent(event)) {
    return refuse("if-not-a-tool-event", `\`if\` tests a tool call, and ${event} has none, so the hook never runs.`);
  }
  return testIf(condition, callIn(payload), session.folders);
}

/** Other types that an event does not support are started, and fail. */
function testType(event: EventName, type: unknown): Match | undefined {
  if (type !== "http" || EVENTS[event].handlerTypes.includes(type)) return undefined;
  return refuse("handler-unsupported", `Claude Code skips http hooks on ${event}, and does not say so.`);
}

/** A session never fires PreToolUse for such a call, so this comes up only for an event played alone. */
function testRules(session: Session, event: EventName, payload: JsonObject): Match | undefined {
  if (!EVENTS[event].gatesCall || !refusalBeforeHooks(session.permissions, callIn(payload))) return undefined;
  return refuse("permission-rule", "A deny rule refuses this call before any hook starts.");
}

/** Equal handlers run once, but managed settings, each plugin, skill and agent keep their own copy. */
function identity({ source, handler }: ConfiguredHook): string {
  const scope = isSettingsFile(source) ? source.layer === "managed" : source.file;
  const { type, command, args, shell, url, prompt, server, tool, input } = handler;
  return JSON.stringify([scope, type, command, args, shell ?? "bash", url, prompt, server, tool, input, handler.if]);
}

function consider(session: Session, hook: ConfiguredHook, event: EventName, payload: JsonObject): Candidate {
  if (hook.off) return { hook, starts: false, reasons: [hook.off] };
  const unreached = whyUnreached(session.environment, hook.source.layer, event, payload);
  const tests = [
    () => testScope(session, hook, event, payload),
    () => testMatcher(event, hook.matcher, matchedValue(event, payload)),
    () => testCondition(session, event, textOf(hook.handler.if), payload),
    () => testType(event, hook.handler.type),
    () => testRules(session, event, payload),
    () => unreached && { matches: false, reason: unreached },
  ];
  const reasons: Reason[] = [];
  for (const test of tests) {
    const result = test();
    if (result) reasons.push({ ...result.reason, file: hook.ref.file, line: hook.line });
    if (result?.matches === false)
      return { hook, starts: false, reasons: [...reasons, ...unseenReasons(session, hook, event, payload)] };
  }
  return { hook, starts: true, reasons };
}

export function selectHooks(session: Session, event: EventName, payload: JsonObject): Candidate[] {
  const listening = session.config.settings.hooks.filter((hook) => listensTo(session, hook, event));
  const candidates = listening.map((hook) => consider(session, hook, event, payload));
  const starting = candidates.filter(({ starts }) => starts);
  const kept = new Map(starting.map(({ hook }) => [identity(hook), hook]));
  for (const candidate of starting) {
    const twin = kept.get(identity(candidate.hook));
    if (!twin || twin === candidate.hook) continue;
    candidate.starts = false;
    const text = "The same hook is set again further on, and Claude Code runs it only once.";
    candidate.reasons.push({ code: "duplicate", text, file: twin.ref.file, line: twin.line });
  }
  return candidates;
}
