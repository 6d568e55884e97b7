import { STARTS_AS_WORKSPACE } from "@/lib/workspace/document";
import { frontmatterSpan } from "@/lib/claude/settings/frontmatter";
import { parseJson, TOO_DEEP, tooDeepAt } from "@/lib/claude/settings/json";
import { hasScriptExtension } from "@/lib/claude/settings/scripts";
import { membersOf } from "@/lib/claude/settings/text/tree";
import { InputError } from "@/lib/claude/input-error";
import { baseName } from "@/lib/machine/paths";
import { RECORD_NAME } from "@/lib/workspace/repository/record";
import type { TextFile } from "./text-files";

/** The path of text that was pasted, and so has no name. */
export const PASTED = "pasted text";

export type FileKind = "workspace" | "payloads" | "settings" | "frontmatter" | "script" | "other";

const withoutLeadingComments = (text: string): string => text.replace(/^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*/, "");

/** Broken JSON counts too, but a shell script that opens with `{` or `[` does not. */
export const looksLikeJson = (text: string): boolean =>
  /^(?:\[\s*[[{]\s*[[{"]|\{\s*(?:["'“}/]|\w+\s*:|$))/.test(withoutLeadingComments(text));

export function checkNesting({ path, text }: TextFile): void {
  const isJson = /\.json[lc]?$/i.test(path) || (path === PASTED && (looksLikeJson(text) || /^\s*\[{3}/.test(text)));
  if (isJson && tooDeepAt(text) !== undefined) throw new InputError(`The JSON in ${path} cannot be read: ${TOO_DEEP}.`);
}

export const isWorkspaceFile = ({ text }: TextFile): boolean =>
  STARTS_AS_WORKSPACE.test(text) ||
  (text.includes('"hookline"') && membersOf(parseJson(text).root).get("hookline")?.type === "number");

/** What a file is, by its content first: people rename things. */
export function kindOf(file: TextFile): FileKind {
  const { path, text } = file;
  if (hasScriptExtension(path) || /^\uFEFF?#!/.test(text)) return "script";
  if (frontmatterSpan(text)) return "frontmatter";
  if (!looksLikeJson(text) && !/\.json[lc]?$/i.test(path)) return path === PASTED ? "script" : "other";
  if (isWorkspaceFile(file)) return "workspace";
  if (baseName(path) === RECORD_NAME) return "other";
  if (/[{,]\s*"(hook_event_name|tool_input)"\s*:/.test(text) && !membersOf(parseJson(text).root).has("hooks"))
    return "payloads";
  const namesHooks = /["'“]?(hooks|matcher|permissions|Pre[A-Z]\w+|Post[A-Z]\w+|Stop)["'”]?\s*:/.test(text);
  return path === PASTED || namesHooks || /settings|^hooks\./.test(baseName(path)) ? "settings" : "other";
}

/** A file name for a pasted script. */
export function scriptNameFor(text: string): string {
  const shebang = /^\uFEFF?#!.*/.exec(text)?.[0];
  if (shebang ? /python|\buv\b/.test(shebang) : /^(import [\w, ]+|from [\w.]+ import .*|def \w+\(.*)\r?$/m.test(text))
    return "hook.py";
  if (!(shebang ? /node|bun|tsx/.test(shebang) : /\brequire\(|^import .* from |\bprocess\.(stdin|exit)/m.test(text)))
    return "hook.sh";
  return /^import /m.test(text) ? "hook.mjs" : "hook.cjs";
}
