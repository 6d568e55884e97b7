import type { SessionScenario, Turn } from "@/lib/claude/scenario";
import { diskPath, expandPath } from "@/lib/machine/paths";
import { waitIdle } from "./background";
import { changeFile } from "./disk";
import { fire } from "./fire";
import { hookAttachments } from "./hook-rows";
import { loadStartingInstructions } from "./instructions";
import { submitPrompt } from "./prompt";
import { playBuiltIn } from "./slash";
import { STAND_INS } from "./stand-ins";
import { toUser, type ScriptedSession } from "./state";
import { moveProject, noticeChanges } from "./watch";
import { createWorktree, hasHook } from "./worktree";
import { faultReason } from "@/lib/claude/settings/layers";

function showSettingsDialog(session: ScriptedSession): void {
  const faults = session.config.settings.faults.filter(({ dialog }) => dialog !== null);
  if (faults.length === 0) return;
  const isError = faults.some(({ dialog }) => dialog === "Settings Error");
  const title = isError ? "Settings Error" : "Settings Warning";
  const lines = faults.map(({ file, line, cause }) => `${file}:${line}: ${cause.replaceAll("`", "")}`);
  if (session.environment.headless) {
    const summary = `claude -p shows no dialog, and goes on without what is faulty in ${faults[0]?.file}`;
    session.act("outside", summary).reasons = faults.map(faultReason);
    return;
  }
  session.act("settings", title, [toUser([title, ...lines].join("\n"), isError ? "error" : "warning")]);
}

async function editOutside(session: ScriptedSession, files: Record<string, string>): Promise<void> {
  const changedFiles = Object.entries(files).flatMap(([name, text]) => {
    const path = expandPath("/", diskPath(name, session.folders));
    return changeFile(session.fs, path, text) ?? [];
  });
  Object.assign(session.act("outside", `Another program changes ${Object.keys(files).join(", ")}`), { changedFiles });
  await noticeChanges(session);
}

async function playTurn(session: ScriptedSession, turn: Turn): Promise<void> {
  if (turn.editOutside) await editOutside(session, turn.editOutside);
  if (turn.prompt?.trim()) {
    session.counts.prompts++;
    session.grants.turnRules = [];
    const given = session.environment.headless ? "The prompt is" : "You type";
    session.act("prompt", `${given}: ${turn.prompt}`, [toUser(`❯ ${turn.prompt}`)]);
    if (!(await playBuiltIn(session, turn.prompt))) await submitPrompt(session, turn.prompt, turn);
  }
  await noticeChanges(session);
}

async function playInTerminal(session: ScriptedSession, turns: Turn[]): Promise<void> {
  await waitIdle(session, STAND_INS.pause);
  for (const [index, turn] of turns.entries()) {
    if (/^\/(exit|quit)\s*$/.test(turn.prompt ?? "")) break;
    session.turn = { ...turn, index };
    await playTurn(session, turn);
    await waitIdle(session, STAND_INS.pause + (turn.waitSeconds ?? 0));
  }
}

/** `claude -p` takes one prompt, after any that a SessionStart hook supplies. Nobody is there to press Esc. */
async function playHeadless(session: ScriptedSession, [first = {}]: Turn[], supplied?: string): Promise<void> {
  const { interruptAfterSeconds, prompt, ...script } = first;
  const prompts = [supplied, prompt].filter(Boolean);
  for (const [place, text] of prompts.entries()) {
    // The story's calls answer the first prompt that Claude gets.
    const turn = { ...(place === 0 ? script : { reply: script.reply }), prompt: text };
    session.turn = { ...turn, index: 0 };
    await playTurn(session, turn);
  }
}

async function enterWorktree(session: ScriptedSession, name: string): Promise<boolean> {
  const path = await createWorktree(session, name);
  if (path) moveProject(session, path);
  return path !== undefined;
}

export async function playSession(
  session: ScriptedSession,
  { initOnly, setUp, resumes, taskTools = false, worktree, turns }: SessionScenario,
): Promise<void> {
  const { headless } = session.environment;
  session.hasTaskTools = taskTools;
  if (!initOnly) showSettingsDialog(session);
  const hookMadeIt = worktree !== undefined && hasHook(session, "WorktreeCreate");
  if (worktree !== undefined && !(await enterWorktree(session, worktree))) {
    return void session.act("exit", "Claude Code exits, since it has no worktree");
  }
  const trigger = initOnly ? "init" : headless && setUp;
  if (trigger) await fire(session, "Setup", { trigger });
  const start = await fire(session, "SessionStart", { source: resumes ?? "startup" });
  session.conversation.transcript.opening = hookAttachments(start);
  if (initOnly) {
    // With no terminal UI, nothing that start-up would show is shown.
    start.step.messages = start.step.messages.filter(({ to }) => to !== "user");
    return void (await fire(session, "SessionEnd", { reason: "other" }));
  }
  await loadStartingInstructions(session, "session_start");
  await noticeChanges(session);
  if (headless) await playHeadless(session, turns, start.specific.initialUserMessage);
  else await playInTerminal(session, turns);
  session.turn = undefined;
  const unheard = session.log.background.filter(({ messages }) => messages.length > 0);
  const lost = unheard.flatMap(({ messages }) => messages.filter(({ to }) => to !== "user"));
  session.act(
    "exit",
    headless ? "claude -p exits" : "You exit",
    lost.map((message) => ({ ...message, undelivered: true })),
  );
  if (!session.conversation.transcript.isEmpty) session.record((transcript, place) => transcript.endSession(place));
  session.settleRows();
  if (hookMadeIt) await fire(session, "WorktreeRemove", { worktree_path: session.folders.projectDir });
  await fire(session, "SessionEnd", { reason: "prompt_input_exit" });
}
