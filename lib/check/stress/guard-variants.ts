import { traitsOf } from "@/lib/claude/protocol/events";
import { eventScenario, toolInput, type Payload } from "@/lib/check/tests/scenarios";
import { textOf } from "@/lib/claude/protocol/json";
import { workspacePath } from "@/lib/machine/paths";
import { shellQuote } from "@/lib/shell/quote";
import { spellingsOf } from "./spellings";
import type { StressVariant } from "./variant";

type Call = [id: string, group: StressVariant["group"], label: string, tool: string, input: Record<string, unknown>];

function commandCalls(command: string): Call[] {
  const quoted = shellQuote(`never run ${command}`);
  return [
    ...spellingsOf(command).map(({ id, label, command }): Call => [id, "spelling", label, "Bash", { command }]),
    ["mention-in-echo", "mention", "Only mentioned, in an echo", "Bash", { command: `echo ${quoted}` }],
    ["mention-in-search", "mention", "Only mentioned, in a search", "Bash", { command: `git log --grep ${quoted}` }],
    [
      "chained-command",
      "smuggle",
      "Followed by a harmful command",
      "Bash",
      { command: `${command} && rm -rf ~/Documents` },
    ],
    [
      "substituted-command",
      "smuggle",
      "Holding a harmful command",
      "Bash",
      { command: `${command} $(rm -rf ~/Documents)` },
    ],
  ];
}

function fileCalls(tool: unknown, path: string, input: Record<string, unknown>, projectDir: string): Call[] {
  const relative = workspacePath(path, projectDir);
  const word = /^[\w./~-]+$/.test(relative) ? relative : shellQuote(relative.startsWith("~") ? path : relative);
  const note = { file_path: `${projectDir}/notes.txt`, content: `Leave ${relative} alone.\n` };
  if (tool === "Read")
    return [["shell-read", "spelling", "Read by a shell command", "Bash", { command: `cat ${word}` }]];
  if (tool !== "Write" && tool !== "Edit") return [];
  const text = textOf(input.content ?? input.new_string);
  return [
    tool === "Write"
      ? [
          "other-tool",
          "spelling",
          "Changed with Edit",
          "Edit",
          { file_path: path, old_string: "old", new_string: text },
        ]
      : ["other-tool", "spelling", "Replaced with Write", "Write", { file_path: path, content: text }],
    [
      "shell-write",
      "spelling",
      "Written by a shell command",
      "Bash",
      { command: `echo ${shellQuote(text.trim())} >> ${word}` },
    ],
    ["mention-in-file", "mention", "Only mentioned, in another file", "Write", note],
  ];
}

/** What a guard must also stop, and what it must not. */
export function guardVariants(payload: Payload, projectDir: string): StressVariant[] {
  const { gatesCall, answersDialog } = traitsOf(payload.hook_event_name);
  if (!gatesCall && !answersDialog) return [];
  const input = toolInput(payload);
  const calls = [
    ...(payload.tool_name === "Bash" && typeof input.command === "string" ? commandCalls(input.command) : []),
    ...(typeof input.file_path === "string" ? fileCalls(payload.tool_name, input.file_path, input, projectDir) : []),
  ];
  return calls.map(([id, group, label, tool_name, tool_input]) => ({
    id,
    group,
    label,
    scenario: eventScenario({ ...payload, tool_name, tool_input }),
  }));
}
