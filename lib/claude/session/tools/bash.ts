import { readCommandLine } from "@/lib/claude/permissions/commands";
import { filesChanged } from "@/lib/claude/permissions/read-only";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { diskPath, isInside } from "@/lib/machine/paths";
import { kindAt, putFile, textAt } from "../disk";
import { fire } from "../fire";
import { PID_VARIABLE } from "../hosts";
import type { ScriptedSession } from "../state";
import { resultText, type ToolResult } from "./result";

const DEFAULT_TIMEOUT_MS = 120_000;
const CWD_FILE = "/tmp/.claude-cwd";

/** For these, exit 1 is an answer and not an error. */
const MEANINGS_OF_1: [programs: string[], interpretation: string, code: string][] = [
  [["grep", "egrep", "fgrep", "rg"], "No matches found", "no_match"],
  [["diff"], "Files differ", "files_differ"],
  [["find"], "Some directories were inaccessible", "partly_inaccessible"],
  [["test", "["], "Condition is false", "condition_false"],
];

/** The shell keeps its folder between calls, but only inside the working folders. Gives the notice of a reset. */
async function followCd(session: ScriptedSession): Promise<string> {
  const folder = textAt(session.fs, CWD_FILE)?.trim();
  if (!folder || folder === session.folders.cwd || session.conversation.agent) return "";
  const old_cwd = session.folders.cwd;
  session.folders.cwd = folder;
  await fire(session, "CwdChanged", { old_cwd, new_cwd: folder });
  if (session.permissions.directories.some((each) => isInside(folder, each))) return "";
  session.folders.cwd = session.folders.projectDir;
  return `\nShell cwd was reset to ${session.folders.cwd}`;
}

export async function runBash(session: ScriptedSession, input: JsonObject): Promise<ToolResult> {
  const { tools, fs, turn } = session;
  const command = textOf(input.command);
  const limit = (typeof input.timeout === "number" ? input.timeout : DEFAULT_TIMEOUT_MS) / 1000;
  const escapeAfter = turn?.interruptAfterSeconds ?? Infinity;
  const bashrc = diskPath("~/.bashrc", session.folders);
  const startUp = kindAt(fs, bashrc) === "file" ? `. ${bashrc}` : "";
  const preamble = [startUp, ...[...session.memory.envFiles].map((file) => textAt(fs, file) ?? "")].join("\n");
  putFile(fs, CWD_FILE, "");
  const run = await tools.run({
    argv: [
      "/bin/bash",
      "--norc",
      "-c",
      `eval "$1"; eval "set --; $2" 2>&1 && pwd -P > ${CWD_FILE}`,
      "bash",
      preamble,
      command,
    ],
    cwd: session.startFolder,
    env: { ...session.variables, ...PID_VARIABLE },
    stdin: "",
    timeoutSeconds: Math.min(limit, escapeAfter),
  });
  session.log.clock += run.seconds;
  const effects = {
    seconds: run.seconds,
    changedFiles: run.changedFiles.filter(({ path }) => path !== CWD_FILE),
    caveats: run.caveats.map((caveat) => ({ ...caveat, message: caveat.message.replace(/^The hook/, "The command") })),
  };
  const stdout = (run.stdout + run.stderr).trimEnd().replace(/^\s*\n/, "");
  if (run.timedOut) {
    const interrupted = escapeAfter < limit;
    return { text: interrupted ? "Interrupted by user" : "Command timed out", failed: true, interrupted, ...effects };
  }
  const stderr = await followCd(session);

  const { subcommands } = readCommandLine(command);
  const program = subcommands.at(-1)?.words[0] ?? "";
  const meaning = run.exitCode === 1 ? MEANINGS_OF_1.find(([programs]) => programs.includes(program)) : undefined;
  if (run.exitCode !== 0 && !meaning) {
    return { text: `Exit code ${run.exitCode}\n${stdout}`.trim(), failed: true, ...effects };
  }
  const noOutputExpected = subcommands.every(({ words }) => words[0] === "cd" || filesChanged(words));
  const response = {
    stdout,
    stderr,
    interrupted: false,
    isImage: false,
    ...(meaning && { returnCodeInterpretation: meaning[1], exitMeaning: meaning[2] }),
    noOutputExpected,
  };
  return { text: resultText("Bash", response), response, ...effects };
}
