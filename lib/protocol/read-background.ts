import { Answer } from "./answer";
import type { Effect, EventName } from "./events";
import { isJsonObject } from "./json";
import type { Printed } from "./read-answer";
import { parseOrNothing, readStdout } from "./stdout";
import { NOTICE } from "./table/define";

const LATER: Effect = { outcome: "informed", claude: "{name} hook additional context: {text}" };

const LATE_BLOCK: Effect = {
  outcome: "informed",
  claude:
    "{name} hook additional context: {name} hook ran in the background and exited with code 2, so it didn't block anything. Its stderr: {text}",
  user: "{name} hook reported a problem\n{text}",
};

const REWAKE: Effect = { outcome: "informed", claude: 'Stop hook blocking error from command "{name}": {text}' };

/** A hook can put itself in the background by printing `{"async": true}` first. Gives the rest of its stdout. */
export function afterAsyncLine(stdout: string): string | undefined {
  const [first = "", ...rest] = stdout.trimStart().split("\n");
  const value = first.includes('"async"') ? parseOrNothing(first) : undefined;
  return isJsonObject(value) && value.async === true ? rest.join("\n") : undefined;
}

/** Reads the output of a hook that nobody waited for. */
export function readBackground(event: EventName, printed: Printed, command: string, rewake: boolean): Answer {
  const answer = new Answer(event, command);
  const stdout = readStdout(event, printed.stdout);
  answer.reasons.push(...(stdout.kind === "invalid" ? [stdout.reason] : stdout.dropped));
  const cannotDecide = (what: string): void =>
    answer.because("background-cannot-decide", `${what} came too late: a background hook cannot block or approve.`);

  if (printed.exitCode === 2 && rewake) {
    answer.say("block", printed.stderr.trim() || printed.stdout.trim(), { effect: REWAKE });
    answer.wakes = true;
    answer.because("feedback", "With `asyncRewake`, exit 2 wakes Claude and gives it the hook's stderr.");
  } else if (printed.exitCode === 2) {
    answer.say("block", printed.stderr.trim(), { effect: LATE_BLOCK });
    cannotDecide("Exit 2");
  } else if (printed.exitCode !== 0) {
    answer.say("failure", printed.stderr.trim(), { effect: NOTICE });
    answer.because("failed-open", "A failure in the background stops nothing. You are told at the next request.");
  }
  if (stdout.kind === "text" && stdout.text && !answer.has("block")) {
    answer.because("stdout-unread", "Plain stdout from a background hook goes to nobody.");
  }
  if (stdout.kind !== "json") return answer;
  if (rewake) {
    answer.because("stdout-unread", "With `asyncRewake`, only exit 2 is heard, so the JSON was dropped.");
    return answer;
  }

  const { output, specific } = stdout;
  if (output.decision || output.continue === false || specific.permissionDecision || specific.decision) {
    cannotDecide("The JSON's decision");
  }
  const texts = { systemMessage: output.systemMessage, additionalContext: specific.additionalContext };
  for (const [subject, text] of Object.entries(texts)) {
    if (!text) continue;
    answer.say("context", text, { effect: LATER });
    answer.because("context-added", `\`${subject}\` goes to Claude with its next request, and not to you.`, {
      subject,
    });
  }
  return answer;
}
