import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";

export const objectAt = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});

/** A message's content, which is a text or a list of blocks. */
export function blocksOf(content: unknown): JsonObject[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(isJsonObject) : [];
}

export function textIn(content: unknown): string {
  return blocksOf(content)
    .flatMap(({ type, text }) => (type === "text" ? textOf(text) : []))
    .join("\n");
}

/** What stands in `<name>…</name>`. */
function tagged(text: string, name: string): string {
  const start = text.indexOf(`<${name}>`);
  return start < 0 ? "" : text.slice(start + name.length + 2, text.indexOf(`</${name}>`, start));
}

/** What a row in the user's name really is. Claude Code writes many of them itself. */
export type UserText =
  | { kind: "prompt"; prompt: string }
  | { kind: "expansion"; prompt: string; name: string; args: string }
  | { kind: "built-in"; name: string }
  | { kind: "interrupt" | "sent-back" | "summary" | "other" };

const NOT_A_PROMPT = /^<(?:local-command-\w+|bash-(?:input|stdout|stderr)|system-reminder|user-memory-input)>/;

export function classify(row: JsonObject, text: string): UserText {
  if (row.isCompactSummary === true) return { kind: "summary" };
  if (text.startsWith("[Request interrupted by user")) return { kind: "interrupt" };
  if (text.startsWith("Stop hook feedback:")) return { kind: "sent-back" };
  if (row.isMeta === true || NOT_A_PROMPT.test(text)) return { kind: "other" };
  if (!/^<command-(?:name|message)>/.test(text)) return { kind: "prompt", prompt: text };

  const name = tagged(text, "command-name").replace(/^\//, "");
  const args = tagged(text, "command-args");
  // A built-in command, such as /clear, has its name first. One that expands into a prompt has it second.
  if (text.startsWith("<command-name>")) return { kind: "built-in", name };
  return { kind: "expansion", prompt: `/${name} ${args}`.trim(), name, args };
}
