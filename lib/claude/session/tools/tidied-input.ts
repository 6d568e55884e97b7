import { textOf, type JsonObject } from "@/lib/claude/protocol/json";

/** The field of each tool whose lines lose their trailing blanks. */
const WRITTEN_TEXT = new Map([
  ["Write", "content"],
  ["Edit", "new_string"],
]);

function tidiedCommand({ command, timeout }: JsonObject, cwd: string): JsonObject {
  const idleCd = `cd ${cwd} && `;
  return {
    ...(textOf(command).startsWith(idleCd) && { command: textOf(command).slice(idleCd.length) }),
    ...(typeof timeout === "string" && /^\d+$/.test(timeout) && { timeout: Number(timeout) }),
  };
}

/** What Claude Code makes of the input that the model wrote, before any hook sees it. */
export function tidiedInput(tool: string, input: JsonObject, cwd: string): JsonObject {
  if (tool === "Bash") return { ...input, ...tidiedCommand(input, cwd) };
  const field = WRITTEN_TEXT.get(tool) ?? "";
  const text = input[field];
  // In Markdown, two blanks end a line.
  if (typeof text !== "string" || /\.mdx?$/i.test(textOf(input.file_path))) return input;
  return { ...input, [field]: text.replace(/[^\r\n]+/g, (line) => line.trimEnd()) };
}
