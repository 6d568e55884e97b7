import { Answer } from "./answer";
import type { Effect, EventName } from "./events";
import { isJsonObject, textOf, type JsonObject } from "./json";
import type { Printed } from "./read-answer";
import { parseOrNothing } from "./stdout";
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

/** More forgiving than for other hooks: the JSON may follow other lines, and a bad field spoils only itself. */
function findJson(stdout: string): JsonObject | undefined {
  const candidates = [stdout, ...stdout.split("\n").filter((line) => line.trimStart().startsWith("{"))];
  return candidates.map(parseOrNothing).find(isJsonObject);
}

function tooLate(answer: Answer, what: string): void {
  answer.because("background-cannot-decide", `${what} came too late: a background hook cannot block or approve.`);
}

function readLateJson(answer: Answer, output: JsonObject): void {
  const specific = isJsonObject(output.hookSpecificOutput) ? output.hookSpecificOutput : {};
  if (output.decision || output.continue === false || specific.permissionDecision || specific.decision) {
    tooLate(answer, "The JSON's decision");
  }
  const texts = { systemMessage: output.systemMessage, additionalContext: specific.additionalContext };
  for (const [subject, text] of Object.entries(texts)) {
    if (!textOf(text)) continue;
    answer.say("context", textOf(text), { effect: LATER });
    answer.because("context-added", `\`${subject}\` goes to Claude with its next request, and not to you.`, {
      subject,
    });
  }
}

/** Reads the output of a hook that nobody waited for. */
export function readBackground(event: EventName, printed: Printed, command: string, rewake: boolean): Answer {
  const answer = new Answer(event, command);
  const [stdout, stderr] = [printed.stdout.trim(), printed.stderr.trim()];
  if (printed.exitCode === 2 && rewake) {
    answer.say("block", stderr || stdout, { effect: REWAKE });
    answer.wakes = true;
    answer.because("feedback", "With `asyncRewake`, exit 2 wakes Claude and gives it the hook's output.");
    return answer;
  }
  if (printed.exitCode === 2) {
    answer.say("block", stderr, { effect: LATE_BLOCK });
    tooLate(answer, "Exit 2");
  } else if (printed.exitCode !== 0) {
    answer.say("failure", stderr, { effect: NOTICE });
    answer.because("failed-open", "A failure in the background stops nothing. You are told at the next request.");
  }
  const output = rewake ? undefined : findJson(stdout);
  if (output) readLateJson(answer, output);
  else if (stdout) {
    const why = rewake ? "With `asyncRewake`, only exit 2 is heard" : "From a background hook only JSON is read";
    answer.because("stdout-unread", `${why}, so its stdout was dropped.`);
  }
  return answer;
}
