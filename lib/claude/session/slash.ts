import { EVENTS } from "@/lib/claude/protocol/events";
import { own, textOf } from "@/lib/claude/protocol/json";
import { expandPath, isInside } from "@/lib/machine/paths";
import { kindAt } from "./disk";
import { fire } from "./fire";
import { hookAttachments } from "./hook-rows";
import { loadStartingInstructions } from "./instructions";
import { Memory, newConversation } from "./parts";
import { parseSlash, submitPrompt } from "./prompt";
import { toUser, type ScriptedSession } from "./state";
import { newSubagent } from "./tools/agent";
import { numberedId } from "./transcript";

const MODELS = { opus: "claude-opus-5-6", sonnet: "claude-sonnet-5-6", haiku: "claude-haiku-4-5" };

const reply = (session: ScriptedSession, text: string): void => void session.act("reply", text, [toUser(text)]);

async function compact(session: ScriptedSession, instructions: string): Promise<void> {
  const { conversation } = session;

  const before = await fire(session, "PreCompact", { trigger: "manual", custom_instructions: instructions || null });
  if (before.blocked) return;
  if (conversation.transcript.isEmpty) return reply(session, "Not enough messages to compact.");

  // A helper agent writes the summary, and it stops like any other.
  const summary = textOf(EVENTS.PostCompact.fields.compact_summary?.example);
  const helper = newSubagent(session, "");
  await session.within(helper, () => fire(session, "SubagentStop", { last_assistant_message: summary }));
  conversation.queued = conversation.queued.filter((message) => before.step.messages.includes(message));
  session.record((transcript, place) => transcript.compact(place, summary));
  reply(session, "Conversation compacted");
  const started = await fire(session, "SessionStart", { source: "compact" });
  await fire(session, "PostCompact", { trigger: "manual", compact_summary: summary });
  session.record(
    (transcript, place) =>
      transcript.localCommand(place, { name: "compact", args: instructions }, "Compacted") +
      transcript.attach(place, hookAttachments(started)),
  );
  await loadStartingInstructions(session, "compact");
}

async function clear(session: ScriptedSession): Promise<void> {
  const { step } = await fire(session, "SessionEnd", { reason: "clear" });
  // A terminal reports a failed hook only when Claude Code exits.
  if (!session.environment.headless) session.retract(step);
  session.memory = new Memory(numberedId(500 + session.counts.prompts));
  session.conversation = newConversation();
  session.conversation.transcript.opening = hookAttachments(await fire(session, "SessionStart", { source: "clear" }));
  await loadStartingInstructions(session, "session_start");
}

async function switchModel(session: ScriptedSession, requested: string): Promise<void> {
  const to_model = own(MODELS, requested) ?? requested;
  if (!requested || to_model === session.model) return reply(session, `Kept model as ${session.model}`);
  const { transcript } = session.conversation;
  const context_tokens = transcript.isEmpty ? 0 : transcript.tokens;
  const fields = { from_model: session.model, to_model, requested_model: requested, source: "command", context_tokens };
  const { blocked, specific, step } = await fire(session, "PreModelSwitch", fields);
  if (blocked) return;
  if (specific.permissionDecisionReason) step.messages.push(toUser(specific.permissionDecisionReason, "warning"));
  session.model = to_model;
  const printed = `Set model to ${to_model}`;
  reply(session, printed);
  session.record((transcript, place) => transcript.localCommand(place, { name: "model", args: requested }, printed));
  await fire(session, "PostModelSwitch", fields);
}

async function addDirectory(session: ScriptedSession, given: string): Promise<void> {
  const directory = expandPath(session.folders.cwd, given, session.folders);
  if (kindAt(session.fs, directory) !== "directory") return reply(session, `Path ${directory} was not found.`);
  if (session.permissions.directories.some((folder) => isInside(directory, folder))) {
    return reply(session, `${directory} is already accessible within a working directory.`);
  }
  session.folders.added.push(directory);
  reply(session, `Added ${directory} as a working directory`);
  const { step } = await fire(session, "DirectoryAdded", { directory, source: "slash_command" });
  // Whatever the hooks have for Claude arrives as a prompt of its own.
  if (step.messages.length > 0) await submitPrompt(session, step.messages.map(({ text }) => text).join("\n"), {});
}

const BUILT_IN: Record<string, (session: ScriptedSession, args: string) => Promise<void>> = {
  compact,
  clear,
  model: switchModel,
  "add-dir": addDirectory,
};

/** Plays one of Claude Code's own commands, which fire no UserPromptSubmit. False for any other prompt. */
export async function playBuiltIn(session: ScriptedSession, prompt: string): Promise<boolean> {
  const slash = parseSlash(prompt);
  const play = slash && own(BUILT_IN, slash.name);
  await play?.(session, slash?.args ?? "");
  return play !== undefined;
}
