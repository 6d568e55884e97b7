import { fire } from "./fire";
import { wakingPrompt } from "./loop";
import { submitPrompt } from "./prompt";
import type { Session } from "./state";

/** A hook that wakes Claude on every stop would never let the story end. */
const MAX_WAKES = 10;
const IDLE_NOTICE_SECONDS = 60;

/** Lets time pass with nobody typing. An `asyncRewake` hook that exits 2 meanwhile starts a turn of its own. */
export async function waitIdle(session: Session, seconds: number): Promise<void> {
  const until = session.clock + seconds;
  for (let wakes = 0; ; wakes++) {
    const waking = session.background.find((hook) => hook.wakes && hook.finishesAt <= until);
    if (!waking) break;
    if (wakes === MAX_WAKES) {
      session.caveat({ message: `${waking.label} keeps waking Claude. Hookline stops after ${MAX_WAKES} times.` });
      break;
    }
    session.background = session.background.filter((hook) => hook !== waking);
    session.clock = Math.max(session.clock, waking.finishesAt);
    session.act("prompt", `The background hook ${waking.label} wakes Claude`);
    await submitPrompt(session, wakingPrompt(waking), {});
  }
  session.clock = Math.max(session.clock, until);
  if (seconds >= IDLE_NOTICE_SECONDS && session.prompts > 0) {
    await fire(session, "Notification", {
      message: "Claude is waiting for your input",
      notification_type: "idle_prompt",
    });
  }
}
