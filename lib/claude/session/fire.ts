import { combine, type Decision } from "@/lib/claude/protocol/combine";
import { envelopeFields } from "@/lib/claude/protocol/envelope";
import { EVENTS, type EventName } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import type { Reason } from "@/lib/claude/protocol/reasons";
import { strongest } from "@/lib/claude/protocol/verdict";
import { hookName } from "@/lib/claude/protocol/wording";
import { faultReason } from "@/lib/claude/settings/layers";
import { attemptAll, type Attempt } from "./attempts";
import type { Finished } from "./handlers/run";
import { messagesFor, post } from "./messages";
import { checkAgainstPayload } from "./answer-checks";
import { STAND_INS } from "./stand-ins";
import type { Session } from "./state";
import type { EventStep, HookRun, HookTiming } from "./trace";
import { numberedId } from "./transcript";
import { eventVerdict } from "./verdict";
import { BARE } from "./headless/missing";

export interface Fired extends Decision {
  step: EventStep;
}

function timingOf({ seconds, delay = 0, standIn = 0, background = false }: Finished, firedAt: number): HookTiming {
  return { at: firedAt + delay, seconds: seconds - delay, scripted: seconds - delay - standIn, background };
}

function toHookRun({ run, finished }: Attempt, firedAt: number): HookRun {
  if (!finished) return { ...run, outcome: "never-started" };
  const { answer, launch, process, request } = finished;
  const reasons = [...run.reasons, ...answer.reasons];
  const isSaid = reasons.some(({ code }) => ["no-objection", "block-ignored", "field-applied"].includes(code));
  if (answer.outcome === "no-objection" && !isSaid) {
    reasons.push({ code: "no-objection", text: "That is no objection, so this hook changes nothing." });
  }
  const isDocumentedOnly = !EVENTS[answer.event].recorded;
  const marked = isDocumentedOnly ? reasons.map((reason) => ({ ...reason, unrecorded: true })) : reasons;
  return {
    ...run,
    outcome: answer.outcome,
    reasons: marked,
    launch,
    process,
    request,
    timing: timingOf(finished, firedAt),
  };
}

/** Faults that cost this event a hook, where no listed hook already tells of them. */
function unexplainedFaults(session: Session, event: EventName, hooks: HookRun[]): Reason[] {
  const told = new Set(
    hooks.flatMap(({ reasons }) => reasons.map(({ file, line, code }) => `${code} ${file} ${line}`)),
  );
  return session.config.settings.faults
    .filter((fault) => fault.event?.toLowerCase() === event.toLowerCase() || (session.single && fault.skips === "file"))
    .map(faultReason)
    .filter(({ file, line, code }) => !told.has(`${code} ${file} ${line}`));
}

function eventReasons(session: Session, event: EventName, hooks: HookRun[]): Reason[] {
  if (session.single?.byHand) return [];
  const reasons = unexplainedFaults(session, event, hooks);
  if (session.environment.bare) reasons.push(BARE);
  if (hooks.length + reasons.length === 0) reasons.push({ code: "no-hooks", text: `No hook is set on ${event}.` });
  if (!EVENTS[event].recorded) {
    const text = `${event} has not been recorded, so this follows Claude Code's documentation.`;
    reasons.push({ code: "event-unrecorded", text, unrecorded: true });
  }
  return reasons;
}

function leaveRunning(session: Session, step: EventStep, label: string, { answer, seconds, start }: Finished): void {
  const messages = answer.said.flatMap((said) => messagesFor(session, answer, said, step.payload));
  if (session.single) return void step.messages.push(...messages);
  const startsAt = session.log.clock;
  session.log.background.push({
    startsAt,
    finishesAt: startsAt + seconds,
    start,
    label,
    messages,
    wakes: answer.wakes,
  });
}

/** Runs the hooks for a complete payload, and adds the event to the trace. */
export async function dispatch(session: Session, event: EventName, payload: JsonObject): Promise<Fired> {
  session.beforeEvent?.(event);
  const { attempts, reasons } = await attemptAll(session, event, payload);
  const ran = attempts.flatMap(({ finished }) => finished ?? []).sort((a, b) => a.seconds - b.seconds);
  const awaited = ran.filter(({ background }) => !background);
  const answers = awaited.map(({ answer, seconds }) => ({ answer: checkAgainstPayload(answer, payload), seconds }));
  const decision = combine(event, answers);
  decision.outcome = strongest([
    decision.outcome,
    ...ran.flatMap((each) => (each.background ? each.answer.outcome : [])),
  ]);

  const said = decision.heard.flatMap(({ answer, said }) => messagesFor(session, answer, said, payload));
  const hooks = attempts.map((attempt) => toHookRun(attempt, session.log.clock));
  const step = session.add<EventStep>({
    kind: "event",
    event,
    summary: hookName(event, payload),
    payload,
    hooks,
    reasons: [...eventReasons(session, event, hooks), ...reasons, ...decision.reasons],
    verdict: eventVerdict(event, decision, hooks, session.environment.headless),
    messages: post(session, said),
  });
  for (const { run, finished } of attempts) if (finished?.background) leaveRunning(session, step, run.label, finished);
  const { seconds = 0, standIn = 0 } = awaited.at(-1) ?? {};
  session.log.spend(step, STAND_INS.startHooks + standIn, seconds - standIn);
  session.watcher.paths = decision.specific.watchPaths ?? session.watcher.paths;
  return { ...decision, step };
}

/** Fires an event in a session, given the event's own fields. */
export function fire(session: Session, event: EventName, fields: JsonObject = {}): Promise<Fired> {
  const { agent } = session.conversation;
  const envelope = envelopeFields(event);
  const given = {
    session_id: session.memory.id,
    ...("prompt_id" in envelope && { prompt_id: numberedId(session.counts.prompts) }),
    ...(agent && { agent_id: agent.id, agent_type: agent.type }),
    ...(("model" in envelope || fields.source === "compact") && { model: session.model }),
    hook_event_name: event,
    ...fields,
  };
  return dispatch(session, event, session.complete(given));
}
