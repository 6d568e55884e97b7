import { own, textOf } from "@/lib/claude/protocol/json";
import type { Turn } from "@/lib/claude/scenario";
import { fire } from "./fire";
import type { BackgroundHook } from "./log";
import { post } from "./messages";
import { STAND_INS } from "./stand-ins";
import { toUser, type ScriptedSession } from "./state";
import { playBatch } from "./tool-calls";
import type { EventStep } from "./trace";

const STOP_CAP = 8;
/** With a cap of 0 Claude Code never gives up, but a simulation has to. */
const UNCAPPED_ROUNDS = 30;

const API_ERRORS = {
  400: "unknown",
  401: "authentication_failed",
  403: "authentication_failed",
  404: "model_not_found",
  429: "rate_limit",
};

/** What an `asyncRewake` hook has to say, as the prompt that it becomes. */
export function wakingPrompt({ messages }: BackgroundHook): string {
  const feedback = messages.map(({ text }) => text).join("\n");
  return `<task-notification>\n<summary>Stop hook feedback</summary>\n</task-notification>\n${feedback}`;
}

/** Background hooks that have finished are heard with a prompt or after tool calls, but not when a Stop hook sends Claude back. */
async function collectBackground(session: ScriptedSession): Promise<void> {
  if (session.conversation.agent) return;
  const finished = session.log.background.filter(({ finishesAt }) => finishesAt <= session.log.clock);
  session.log.background = session.log.background.filter(({ finishesAt }) => finishesAt > session.log.clock);
  for (const hook of finished) {
    const { label, messages, wakes } = hook;
    if (wakes && (await fire(session, "UserPromptSubmit", { prompt: wakingPrompt(hook) })).blocked) continue;
    if (messages.length > 0)
      session.act("outside", `The background hook ${label} has finished`, post(session, messages));
  }
}

function request(session: ScriptedSession, texts: string[]): void {
  const { conversation } = session;
  const summary = `${conversation.agent ? "The subagent" : "Claude"} reads what is new`;
  const step = session.act(
    "request",
    summary,
    texts.map((text) => session.toModel(text)),
  );
  for (const message of conversation.queued.splice(0)) delete message.undelivered;
  session.record((transcript, place) => transcript.request(place));
  session.log.spend(step, STAND_INS.modelRequest);
  session.settleRows();
}

async function failRequest(session: ScriptedSession, status: number): Promise<void> {
  const text = `API Error: ${status}`;
  // `claude -p` prints the error as it would a reply.
  const display = session.environment.headless ? await fire(session, "MessageDisplay", { delta: text }) : undefined;
  const shown = display?.specific.displayContent ?? text;
  session.act("reply", `The request fails with status ${status}`, [toUser(shown, "error")]);
  const error = own(API_ERRORS, String(status)) ?? (status >= 500 ? "server_error" : "unknown");
  await fire(session, "StopFailure", { error, last_assistant_message: text });
}

async function reply(session: ScriptedSession, text: string): Promise<void> {
  session.record((transcript, place) => transcript.assistant(place, { type: "text", text }));
  if (session.conversation.agent) return void session.act("reply", `The subagent says: ${text}`);
  const { specific } = await fire(session, "MessageDisplay", { delta: text });
  session.act("reply", `Claude says: ${text}`, [toUser(`● ${specific.displayContent ?? text}`)]);
}

function overrule(step: EventStep, cap: number): void {
  const text = `Hooks have sent Claude back ${cap} times in a row, so Claude Code ends the turn. Check \`stop_hook_active\`.`;
  step.reasons.push({ code: "stop-cap", text });
  const notice = `A hook blocked the turn from ending ${cap + 1} consecutive times—overriding and ending turn.`;
  if (!step.inSubagent) step.messages.push(toUser(notice, "warning"));
  step.verdict = { kind: "blocked", sentence: `A hook blocked every stop, until Claude Code gave up after ${cap}.` };
}

function cutShort(session: ScriptedSession, step: EventStep): void {
  const text =
    "`CLAUDE_CODE_STOP_HOOK_BLOCK_CAP` is 0, so Claude Code never overrules a hook. Check `stop_hook_active`.";
  step.reasons.push({ code: "stop-cap", text });
  step.verdict = { kind: "blocked", sentence: "A hook blocked every stop, and with no cap the turn may never end." };
  session.log.caveat({ message: `Hookline ended the turn after ${UNCAPPED_ROUNDS} rounds. Claude Code would go on.` });
}

/**
 * The agentic loop, for Claude and for a subagent: a request, its tool calls, and again until it may stop.
 * Gives the final reply, or undefined when the turn was cut short.
 */
export async function converse(session: ScriptedSession, script: Turn, opening: string[]): Promise<string | undefined> {
  const stopEvent = session.conversation.agent ? "SubagentStop" : "Stop";
  const text = script.reply ?? "Done.";
  const given = Number.parseInt(textOf(session.variables.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP));
  const cap = Number.isNaN(given) ? STOP_CAP : given;
  await collectBackground(session);
  request(session, opening);
  if (script.apiError) return void (await failRequest(session, script.apiError));

  for (const batch of script.calls ?? []) {
    const calls = [batch].flat();
    if (calls.length === 0) continue;
    if (!(await playBatch(session, calls, converse))) return undefined;
    await collectBackground(session);
    request(session, []);
  }
  for (let blocks = 0; ; blocks++) {
    await reply(session, text);
    const stop = await fire(session, stopEvent, { stop_hook_active: blocks > 0, last_assistant_message: text });
    const commands = stop.step.hooks.flatMap(({ launch }) => launch?.argv.at(-1) ?? []);
    const feedback = stop.step.messages.filter(({ to }) => to !== "user").map((message) => message.text);
    const sendsBack = stop.blocked && !stop.halted;
    if (sendsBack) session.record((transcript, place) => transcript.feedback(place, feedback.join("\n")));
    session.record((transcript, place) => transcript.stopSummary(place, commands));
    if (!sendsBack) return text;
    if (blocks >= (cap > 0 ? cap : UNCAPPED_ROUNDS)) {
      if (cap > 0) overrule(stop.step, cap);
      else cutShort(session, stop.step);
      return text;
    }
    request(session, []);
  }
}
