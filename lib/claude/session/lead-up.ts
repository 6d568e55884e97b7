import type { EventScenario } from "@/lib/claude/scenario";
import { playSession } from "./play-session";
import { Session, type ScriptedSession } from "./state";

/** Thrown to leave a story in the middle. */
class Reached extends Error {}

/** Plays a story until one of its events is about to fire, and gives a session in that state with nothing logged. */
export async function leadUp(played: ScriptedSession, after: NonNullable<EventScenario["after"]>): Promise<Session> {
  let passed = 0;
  played.beforeEvent = (event) => {
    if (event === after.event && passed++ === after.earlier) throw new Reached();
  };
  await playSession(played, after.story).catch((error: unknown) => {
    if (!(error instanceof Reached)) throw error;
  });

  const session = new Session(played.config.setup, played.hooks);
  Object.assign(session.folders, played.folders);
  Object.assign(session.grants, played.grants);
  // What the story could not reproduce may be missing from the disk.
  for (const caveat of played.log.caveats) session.log.caveat(caveat);
  return session;
}
