import { textOf } from "@/lib/claude/protocol/json";
import { commandWords, execWords, type CommandWord } from "@/lib/claude/settings/command-words";
import { splice } from "@/lib/claude/settings/text/lines";
import { folderOf } from "@/lib/machine/paths";
import { shellQuote } from "@/lib/shell/quote";

type Handler = Record<string, unknown>;

/** A path as a command writes it: `root` is the variable that `rest` hangs from, or empty. */
export interface Spelling {
  root: string;
  rest: string;
}

/** Asked about each word in turn. Undefined leaves the word alone. */
export type Respell = (word: CommandWord) => Spelling | undefined;

const PLAIN = /^[\p{L}\p{N}_./+-]+$/u;

const valueOf = ({ root, rest }: Spelling): string => (root ? `\${${root}}${rest}` : rest);

export const variableOf = (root: string): string => (root === "HOME" ? "$HOME" : valueOf({ root, rest: "" }));

const escaped = (text: string, powershell: boolean): string =>
  powershell ? text.replace(/["$`]/g, "`$&") : text.replace(/["$`\\]/g, "\\$&");

function doubleQuoted({ root, rest }: Spelling, powershell = false): string {
  if (root === "" && rest.startsWith("~/")) return doubleQuoted({ root: "HOME", rest: rest.slice(1) }, powershell);
  const variable = powershell && root.startsWith("CLAUDE_") ? `$env:${root}` : variableOf(root);
  return `"${variable}${escaped(rest, powershell)}"`;
}

/** Changes only the end of the word where it can, so that the rest stays as its author wrote it. */
function rewritten(written: string, value: string, spelling: Spelling, powershell: boolean): string {
  const wanted = valueOf(spelling);
  let kept = folderOf(value);
  while (!wanted.startsWith(kept)) kept = folderOf(kept.slice(0, -1));
  const [before, after] = [value.slice(kept.length), wanted.slice(kept.length)];
  const quote = /["']$/.exec(written)?.[0] ?? "";
  const changesRoot = kept === "" && (spelling.root !== "" || /^[~/]/.test(wanted) || /^[$~]/.test(value));
  if (changesRoot || /["'\\$]/.test(before) || !written.endsWith(before + quote))
    return doubleQuoted(spelling, powershell);

  const head = written.slice(0, written.length - (before + quote).length);
  if (PLAIN.test(after)) return head + after + quote;
  if (powershell) return doubleQuoted(spelling, true);
  if (quote === '"') return `${head}${escaped(after, false)}"`;
  return head + shellQuote(after).slice(quote.length);
}

export function rewriteWords(command: string, respell: Respell, powershell = false): string {
  const edits = commandWords(command).flatMap((word) => {
    const written = command.slice(word.start, word.end);
    if (word.role === "code") {
      const code = rewriteWords(word.value, respell);
      // In single quotes the inner shell does the expanding, and it knows only exported variables.
      const canRequote = word.exact || !/\$(?!\{(CLAUDE_|HOME))|`/.test(word.value);
      return code !== word.value && canRequote ? [{ ...word, text: shellQuote(code) }] : [];
    }
    const spelling = respell(word);
    if (!spelling || valueOf(spelling) === word.value) return [];
    return [{ ...word, text: rewritten(written, word.value, spelling, powershell) }];
  });
  return edits
    .sort((one, other) => other.start - one.start)
    .reduce((result, { start, end, text }) => splice(result, start, end, text), command);
}

/** With `args`, Claude Code fills in its own placeholders and nothing else. */
export const asShellWord = (text: string): string =>
  PLAIN.test(text) ? text : `"${escaped(text, false).replace(/\\(?=\$\{CLAUDE_[A-Z_]+\})/g, "")}"`;

/** The same object when no word changes. */
export function rewriteHandler(handler: Handler, respell: Respell): Handler {
  const { command, args, ...otherFields } = handler;
  if (typeof command !== "string") return handler;
  if (!Array.isArray(args)) {
    const changed = rewriteWords(command, respell, handler.shell === "powershell");
    return changed === command ? handler : { ...handler, command: changed };
  }

  const texts = [command, ...args].map(textOf);
  const spellings = execWords(texts).map((word) => {
    const spelling = word.role === "code" ? { root: "", rest: rewriteWords(word.value, respell) } : respell(word);
    return spelling && valueOf(spelling) !== word.value ? spelling : undefined;
  });
  if (!spellings.some(Boolean)) return handler;
  // Only a shell can find the home folder: Claude Code has no placeholder for it.
  if (spellings.some((spelling) => spelling?.root === "HOME")) {
    const words = texts.map((text, index) => (spellings[index] ? doubleQuoted(spellings[index]) : asShellWord(text)));
    return { ...otherFields, command: words.join(" ") };
  }
  const words = texts.map((text, index) => (spellings[index] ? valueOf(spellings[index]) : text));
  return { ...handler, command: words[0], args: words.slice(1) };
}
