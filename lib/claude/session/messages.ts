import type { Answer, Said } from "@/lib/claude/protocol/answer";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { OUTPUT_CAP, word } from "@/lib/claude/protocol/wording";
import { putFile } from "./disk";
import type { Session } from "./state";
import type { Message } from "./trace";

const PREVIEW_LENGTH = 2000;

const TONES: Record<Said["kind"], Message["tone"]> = {
  text: "plain",
  context: "plain",
  systemMessage: "warning",
  stop: "warning",
  block: "error",
  failure: "error",
};

function capped(session: Session, answer: Answer, said: Said): Said {
  const { text, kind } = said;
  if (text.length <= OUTPUT_CAP || kind === "block" || kind === "failure") return said;
  const path = `${session.stateFolder}/tool-results/hook-${session.log.steps.length}-${kind}.txt`;
  putFile(session.fs, path, text);
  const size = `${(text.length / 1024).toFixed(1)}KB`;
  const preview = [
    "<persisted-output>",
    `Output too large (${size}). Full output saved to: ${path}\n`,
    `Preview (first 2KB):\n${text.slice(0, PREVIEW_LENGTH)}\n...`,
    "</persisted-output>",
  ].join("\n");
  const length = text.length.toLocaleString("en");
  answer.because(
    "output-capped",
    `At ${length} characters it is over the cap of 10,000, so only its start is passed on.`,
  );
  return { ...said, text: preview, reason: preview };
}

/** Words one thing that a hook said for each of its readers. The terminal shows nothing from inside a subagent. */
export function messagesFor(session: Session, answer: Answer, whole: Said, payload: JsonObject): Message[] {
  const { claude, user } = whole.effect;
  if (!claude && !user) return [];
  const said = capped(session, answer, whole);
  const speaker = { event: answer.event, payload, command: answer.command };
  const tone = TONES[said.kind];
  const { agent } = session.conversation;
  const messages: Message[] = [];
  if (claude) messages.push({ to: agent ? "subagent" : "claude", text: word(claude, said, speaker).trim(), tone });
  if (user && !agent) messages.push({ to: "user", text: word(user, said, speaker).trim(), tone });
  return messages;
}

/** Queues those that are for the model. */
export function post(session: Session, messages: Message[]): Message[] {
  return messages.map((message) => (message.to === "user" ? message : session.toModel(message.text, message.tone)));
}
