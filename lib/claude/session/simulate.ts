import type { Machine } from "@/lib/machine/types";
import { faultReason } from "@/lib/claude/settings/layers";
import { hookSources } from "@/lib/claude/settings/sources";
import type { Setup } from "@/lib/claude/setup";
import type { Scenario } from "@/lib/claude/scenario";
import { playEvent } from "./play-event";
import { playSession } from "./play-session";
import { Session, toUser } from "./state";
import type { Trace, Verdict } from "./trace";
import { sessionVerdict } from "./verdict";

/** Claude Code does not start at all when it cannot apply its managed settings. */
function refusalToStart(session: Session, scenario: Scenario): Verdict | undefined {
  const managed = hookSources(session.setup)
    .filter(({ layer }) => layer === "managed")
    .map(({ file }) => file);
  const fault = session.settings.faults.find(({ file, skips }) => skips === "file" && managed.includes(file));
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
    session.add({ kind: "event", event, summary: event, payload, hooks: [], reasons, verdict, messages });
  }
  return verdict;
}

async function play(session: Session, scenario: Scenario): Promise<Verdict> {
  if (scenario.kind === "event") return (await playEvent(session, scenario)).verdict;
  await playSession(session, scenario);
  return sessionVerdict(session.steps);
}

/** Plays one event or a whole session. `machine` must be fresh, and set up from `setup`. */
export async function simulate(setup: Setup, scenario: Scenario, machine: Machine): Promise<Trace> {
  const session = new Session(setup, machine);
  const verdict = refusalToStart(session, scenario) ?? (await play(session, scenario));
  return { steps: session.steps, verdict, caveats: session.caveats };
}
