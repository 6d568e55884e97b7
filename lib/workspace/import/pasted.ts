import { createScanner } from "jsonc-parser";
import { frontmatterSpan } from "@/lib/claude/settings/frontmatter";
import { baseName } from "@/lib/machine/paths";
import { RECORD_NAME } from "@/lib/workspace/repository/record";
import { looksLikeJson, PASTED } from "./classify";
import type { TextFile } from "./text-files";

const FENCE = /^[ \t]*(`{3,}|~{3,})[\w ./=:"-]*\r?\n([^]*?\n)[ \t]*\1[ \t]*\r?$/gm;
const NAMES_HOOKS = /["“](hooks|hook_event_name|hookline)["”]\s*:/;
const SENTENCE = /^\W{0,3}\p{L}[\p{L}'’]*,?( [\p{L}\d'’"(][\p{L}\d'’"().,:-]*){3,}[.?!:]?$/u;
const LOOKS_LIKE_CODE = /[$|;={}[\]<>]|\w\(| --?\w|^\s*(exit|echo|printf|cd|import|from|npm|npx|git|make|say|cat|jq) /m;

const isProse = (text: string): boolean =>
  !LOOKS_LIKE_CODE.test(text) && text.split("\n").some((line) => SENTENCE.test(line.trim().slice(0, 300)));

const isYaml = (text: string): boolean => {
  const lines = text.split("\n").filter((line) => !/^\s*(#|$)/.test(line));
  const entries = lines.filter((line) => /^\uFEFF?\s*(- +)?[\w.-]+:( |\r?$)|^\s*- /.test(line));
  return /^\uFEFF?(- +)?[\w.-]+:( |\r?$)|^---/.test(lines[0] ?? "") && entries.length > lines.length * 0.7;
};

/** The first object that starts a line or follows a colon, up to the brace that closes it. */
function objectIn(text: string): string | undefined {
  const start = text.search(/(?<=^[ \t]{0,8}|: `?)\{\s*"/m);
  if (start === -1) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(start);
  for (let depth = 0; scanner.getPosition() < text.length;) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
    if (depth === 0) break;
  }
  return `${text.slice(start, scanner.getPosition())}\n`;
}

/** The parts of a chat message that are not words: its settings, and its scripts where it has settings too. */
function partsOfMessage(text: string): string[] {
  if (/^\uFEFF?\s*#!/.test(text) || frontmatterSpan(text) || looksLikeJson(text)) return [text];
  const blocks = Array.from(text.matchAll(FENCE), ([, , block = ""]) => block);
  const isJson = (block: string): boolean => NAMES_HOOKS.test(block) && /^\s*["{[/]/.test(block);
  const settings = blocks.find((block) => isJson(block) && block.includes('"hooks"')) ?? blocks.find(isJson);
  const scripts = blocks.filter((block) => block.startsWith("#!"));
  if (settings !== undefined) return [settings, ...scripts];
  const block = scripts[0] ?? blocks[0];
  if (block !== undefined) return [block];
  const object = NAMES_HOOKS.test(text) && !/^\s*"\w+"\s*:/.test(text) ? objectIn(text) : undefined;
  const isIntroduced = object !== undefined && !LOOKS_LIKE_CODE.test(text.slice(0, text.indexOf(object.trimEnd())));
  return [isIntroduced && NAMES_HOOKS.test(object) ? object : text];
}

/** Text copied from a page or a chat comes among words, in a code fence, or as `"hooks": { ... }` without its braces. */
export function unwrapPasted(file: TextFile): TextFile[] {
  if (file.path !== PASTED) return [file];
  return partsOfMessage(file.text).map((text) => ({
    ...file,
    text: /^\s*"\w+"\s*:/.test(text) ? `{\n${text.trimEnd().replace(/,$/, "")}\n}\n` : text,
  }));
}

function whyNoScript(text: string): string | undefined {
  if (/^\uFEFF?#!/.test(text) || frontmatterSpan(text) || looksLikeJson(text)) return undefined;
  if (isYaml(text))
    return "This is YAML. Claude Code's settings are JSON; a skill's or an agent's hooks are YAML only between two --- lines at the top of its file.";
  return isProse(text)
    ? "This reads as words, with no settings, script or payload in it. If it is a script, start it with a #! line."
    : undefined;
}

export function whyUnusable({ path, text }: TextFile): string | undefined {
  if (text.trim() === "") return `There is nothing in ${path}.`;
  if (baseName(path) === RECORD_NAME)
    return `${path} holds only the forms and tests of a project's hooks. Import the project's folder, or its .claude folder.`;
  if (/^https?:\S*#v=\S*$/.test(text.trim()))
    return "That is a Hookline link. Put it in the browser's address bar to open it.";
  if (path === PASTED || /\.(ya?ml|txt)$/i.test(path)) return whyNoScript(text);
  if (/\.md$/i.test(path) && !frontmatterSpan(text)) {
    const cause = /^\uFEFF?---\r(?!\n)/.test(text)
      ? "its lines end in CR alone"
      : "it does not open with a block between two --- lines";
    return `There is no frontmatter in ${path}: ${cause}.`;
  }
  return undefined;
}
