import { fire } from "./fire";
import { wakingPrompt } from "./loop";
import { submitPrompt } from "./prompt";
import type { ScriptedSession } from "./state";

/** A hook that wakes Claude on every stop would never let the story end. */
const MAX_WAKES = 10;
const IDLE_NOTICE_SECONDS = 60;

/** Lets time pass with nobody typing. An `asyncRewake` hook that exits 2 meanwhile starts a turn of its own. */
export async function waitIdle(session: ScriptedSession, seconds: number): Promise<void> {
  const until = session.log.clock + seconds;
  for (let wakes = 0; ; wakes++) {
    const waking = session.log.background.find((hook) => hook.wakes && hook.finishesAt <= until);
    if (!waking) break;
    if (wakes === MAX_WAKES) {
      session.log.caveat({ message: `${waking.label} keeps waking Claude. Hookline stops after ${MAX_WAKES} times.` });
      break;
    }
    session.log.background = session.log.background.filter((hook) => hook !== waking);
    session.log.clock = Math.max(session.log.clock, waking.finishesAt);
    session.act("prompt", `The background hook ${waking.label} wakes Claude`);
    await submitPrompt(session, wakingPrompt(waking), {});
  }
  session.log.clock = Math.max(session.log.clock, until);
  if (seconds >= IDLE_NOTICE_SECONDS && session.counts.prompts > 0) {
    await fire(session, "Notification", {
      message: "Claude is waiting for your input",
      notification_type: "idle_prompt",
    });
  }
}
