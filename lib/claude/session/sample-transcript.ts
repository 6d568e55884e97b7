import { DEFAULT_MODEL, SESSION_ID } from "@/lib/claude/protocol/envelope";
import { Transcript } from "./transcript";

/** Nearly every run needs this one. */
let usual: { projectDir: string; text: string } | undefined;

/** A short conversation with one tool call. Given `lastReply`, it ends there, as it does while Stop hooks run. */
export function sampleTranscript(projectDir: string, lastReply?: string): string {
  if (lastReply !== undefined) return conversationIn(projectDir, lastReply);
  if (usual?.projectDir !== projectDir) usual = { projectDir, text: conversationIn(projectDir) };
  return usual.text;
}

function conversationIn(projectDir: string, lastReply?: string): string {
  const place = {
    sessionId: SESSION_ID,
    cwd: projectDir,
    gitBranch: "main",
    model: DEFAULT_MODEL,
    isSidechain: false,
    permissionMode: "default",
  };
  const transcript = new Transcript();
  const id = "toolu_0000";
  const toolUseResult = { stdout: "README.md\nsrc", stderr: "", interrupted: false, isImage: false };
  return [
    transcript.prompt(place, "What is in this project?"),
    transcript.assistant(place, { type: "tool_use", id, name: "Bash", input: { command: "ls" } }),
    transcript.user(place, [{ type: "tool_result", tool_use_id: id, content: toolUseResult.stdout }], {
      toolUseResult,
    }),
    transcript.assistant(place, { type: "text", text: lastReply ?? "Done." }),
    lastReply === undefined ? transcript.endTurn(place) : "",
  ].join("");
}
