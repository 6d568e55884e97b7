// Model-labelled calls for the three guards. They are only ever payload text: nothing runs them.
// In each file, `# stop` and `# pass` start the two lists, and ⏎ is a line break.
// A line is a Bash command, unless it starts with another tool's mark, as in `PS> ` or `Edit> `.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const GUARDS = ["block-destructive-commands", "protect-main", "protect-files"];

const SHELL_TOOLS = { "": "Bash", PS: "PowerShell", MON: "Monitor" };

function callOf(line: string) {
  const [, mark = "", text] = /^(?:(PS|MON|Read|Edit|Write)> )?(.*)$/.exec(line);
  if (mark in SHELL_TOOLS) return { tool_name: SHELL_TOOLS[mark], tool_input: { command: text.replaceAll("⏎", "\n") } };
  return { tool_name: mark, tool_input: { file_path: text } };
}

export function labelledFor(guard: string) {
  const text = readFileSync(join(import.meta.dirname, `${guard}.txt`), "utf8");
  const [stop, pass] = text.replace("# stop\n", "").trim().split("\n# pass\n");
  return [stop, pass].flatMap((lines) =>
    lines.split("\n").map((line) => ({ line, call: callOf(line), stops: lines === stop })),
  );
}
