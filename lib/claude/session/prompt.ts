import { textOf } from "@/lib/claude/protocol/json";
import type { Definition } from "@/lib/claude/settings/definitions";
import type { Turn } from "@/lib/claude/scenario";
import { textAt } from "./disk";
import { fire, type Fired } from "./fire";
import { hookAttachments } from "./hook-rows";
import { mentionedFiles } from "./instructions";
import { converse } from "./loop";
import { expandSkill, findSkill, sourceOf } from "./skills";
import { toUser, type ScriptedSession } from "./state";
import { numberLines } from "./tools/result";

export function parseSlash(prompt: string): { name: string; args: string } | undefined {
  const [, name, args = ""] = /^\/([\w:-]+)(?:\s+([^]*))?$/.exec(prompt.trim()) ?? [];
  return name === undefined ? undefined : { name, args };
}

/** Whether the prompt ends here. A blocked prompt takes with it all that other hooks had for Claude. */
function endsPrompt(session: ScriptedSession, { blocked, halted, step }: Fired): boolean {
  if (blocked) {
    session.unqueue(step.messages);
    const shown = step.messages.filter(({ to }) => to === "user").map(({ text }) => text);
    session.record((transcript, place) =>
      transcript.notice(place, `${shown.join("\n")}\n\nOriginal prompt: ${textOf(step.payload.prompt)}`),
    );
  }
  return blocked || halted;
}

/** A file named with `@` is read without any tool call, so no hook sees it. */
function attachments(session: ScriptedSession, prompt: string): string[] {
  return mentionedFiles(prompt, session.folders.cwd).flatMap((path) => {
    const text = textAt(session.fs, path);
    return text === undefined ? [] : `Contents of ${path}:\n${numberLines(text)}`;
  });
}

async function expandSlash(
  session: ScriptedSession,
  prompt: string,
  skill: Definition,
  args: string,
): Promise<string | undefined> {
  const fields = { command_name: skill.name, command_args: args, command_source: sourceOf(skill), prompt };
  const fired = await fire(session, "UserPromptExpansion", { expansion_type: "slash_command", ...fields });
  return endsPrompt(session, fired) ? undefined : expandSkill(session, skill, args, "user");
}

/** Takes a prompt through its hooks to Claude, and plays the turn that follows. */
export async function submitPrompt(session: ScriptedSession, prompt: string, script: Turn): Promise<void> {
  const slash = parseSlash(prompt);
  const skill = slash && findSkill(session, slash.name);
  // `claude -p` takes an unknown command for a prompt.
  if (slash && !skill && !session.environment.headless) {
    const summary = `No skill or command file defines /${slash.name}, so no hook fires`;
    return void session.act("reply", summary, [toUser(`Unknown command: /${slash.name}`, "warning")]);
  }
  const submitted = await fire(session, "UserPromptSubmit", { prompt });
  if (endsPrompt(session, submitted)) return;
  const text = slash && skill ? await expandSlash(session, prompt, skill, slash.args) : prompt;
  if (text === undefined) return session.retract(submitted.step);
  session.record((transcript, place) => transcript.prompt(place, text, hookAttachments(submitted), skill && slash));
  const { interrupts } = session.counts;
  await converse(session, script, [text, ...attachments(session, prompt)]);
  const isInterrupted = session.counts.interrupts > interrupts;
  session.record((transcript, place) => (isInterrupted ? transcript.interruption(place) : transcript.endTurn(place)));
}
