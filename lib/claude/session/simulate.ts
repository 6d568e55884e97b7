import type { Machine } from "@/lib/machine/types";
import { faultReason } from "@/lib/claude/settings/layers";
import type { Setup } from "@/lib/claude/setup";
import type { EventScenario, Scenario, SessionScenario } from "@/lib/claude/scenario";
import { hooksOn, type HookHost } from "./hosts";
import { leadUp } from "./lead-up";
import { playEvent } from "./play-event";
import { playSession } from "./play-session";
import { ScriptedSession, Session, toUser } from "./state";
import type { EventStep, Trace, Verdict } from "./trace";
import { sessionVerdict } from "./verdict";
import { placed } from "@/lib/machine/setup";
import { asSent, placedScenario } from "./placed";
import { lifetimesIn } from "./headless/killed";
import { keepPrinted } from "./headless/printed";

/** Claude Code does not start at all when it cannot apply its managed settings. */
function refusalToStart(session: Session, scenario: Scenario): Verdict | undefined {
  const managed = session.config.sources.filter(({ layer }) => layer === "managed").map(({ file }) => file);
  const fault = session.config.settings.faults.find(({ file, skips }) => skips === "file" && managed.includes(file));
  if (!fault || (scenario.kind === "event" && scenario.byHand)) return undefined;
  const verdict: Verdict = {
    kind: "never-started",
    sentence: "Claude Code does not start: its managed settings are faulty.",
  };
  const messages = [
    toUser(`Unable to read managed policy settings.\n${fault.file}: ${fault.cause.replaceAll("`", "")}`, "error"),
  ];
  if (scenario.kind === "session") {
    session.act("exit", "Claude Code refuses to start", messages);
  } else {
    const { payload } = scenario;
    const event = String(payload.hook_event_name);
    const reasons = [{ ...faultReason(fault), code: "refuses-to-start", text: `${fault.cause}.` } as const];
    session.add<EventStep>({ kind: "event", event, summary: event, payload, hooks: [], reasons, verdict, messages });
  }
  return verdict;
}

function traceOf({ log, environment }: Session, verdict: Verdict): Trace {
  for (const step of log.steps) if (step.kind === "event") step.payload = asSent(step.payload, environment);
  return log.trace(verdict);
}

async function traceEvent(session: Session, scenario: EventScenario): Promise<Trace> {
  const refusal = refusalToStart(session, scenario);
  if (refusal) return traceOf(session, refusal);
  const step = await playEvent(session, scenario);
  if (session.environment.headless) keepPrinted([step]);
  return traceOf(session, step.verdict);
}

/** Plays one event alone. No tool call is carried out, so `hooks` may be a real machine. */
export async function simulateEvent(setup: Setup, written: EventScenario, hooks: HookHost): Promise<Trace> {
  const scenario = placedScenario(written, setup.environment);
  const session = new Session(placed(setup), hooks);
  const message = "This event follows a story that is not played here, so the files that it makes are missing.";
  if (scenario.after) session.log.caveat({ message });
  return traceEvent(session, scenario);
}

/**
 * A background hook runs whole as it starts, so only a first play can tell how long it has until the exit. That play
 * is always virtual, so that no hook runs twice on a real machine.
 */
async function rehearse(setup: Setup, story: SessionScenario, machine: Machine): Promise<Map<string, number>> {
  const session = new ScriptedSession(placed(setup), hooksOn(machine), machine);
  await playSession(session, story);
  return lifetimesIn(session.log);
}

/**
 * Plays one event or a whole session. `machine` must be fresh, and set up from `setup`. Claude's calls go to it alone,
 * wherever the hooks start.
 */
export async function simulate(
  setup: Setup,
  written: Scenario,
  machine: Machine,
  hooks: HookHost = hooksOn(machine),
): Promise<Trace> {
  const scenario = placedScenario(written, setup.environment);
  const session = new ScriptedSession(placed(setup), hooks, machine);
  if (scenario.kind === "event")
    return traceEvent(scenario.after ? await leadUp(session, scenario.after) : session, scenario);
  const refusal = refusalToStart(session, scenario);
  if (refusal) return traceOf(session, refusal);
  const { headless } = setup.environment;
  if (headless) session.lifetimes = await rehearse(setup, scenario, machine.fork());
  await playSession(session, scenario);
  if (headless) keepPrinted(session.log.steps);
  return traceOf(session, sessionVerdict(session.log.steps));
}
