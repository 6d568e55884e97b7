import { baseName } from "@/lib/machine/paths";
import { parseShell, type Command, type Word } from "@/lib/shell/parse";
import { shellQuote } from "@/lib/shell/quote";
import { everyCommand, literalOf, plainText } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";
import { languageOfProgram, type Language } from "./language";
import type { Span } from "./tree";

/** A script that is written out in shell text. Its span is the word or the here-document that holds it. */
export interface Embedded extends Span {
  language: Language;
  text: string;
  /** Where the command that runs it starts. */
  commandStart: number;
  /** It reaches its interpreter on stdin. */
  isHereDocument: boolean;
  /** What to write in the span for another text. */
  quote(text: string): string;
}

const CODE_FLAGS: Partial<Record<Language, RegExp>> = {
  shell: /^-[a-z]*c$/,
  python: /^-[A-Za-z]*c$/,
  javascript: /^(-e|-p|-pe|--eval|--print)$/,
};

const inDoubleQuotes = (text: string): string => `"${text.replaceAll('"', '\\"')}"`;

/** Python and JavaScript in double quotes are read as they are written, so that a fix leaves `$name` to the shell. */
function inWord({ text: written, parts }: Word, language: Language): Pick<Embedded, "text" | "quote"> | undefined {
  const inside = written.slice(1, -1).replaceAll('\\"', '"');
  if (language !== "shell" && inDoubleQuotes(inside) === written) return { text: inside, quote: inDoubleQuotes };
  const text = literalOf(parts);
  return text === undefined ? undefined : { text, quote: shellQuote };
}

function embeddedBy(command: Command, shellText: string): Embedded[] {
  const words = command.type === "simple" ? command.words : [];
  const [program, ...args] = words.slice(programIndex(words.map(plainText)));
  const language = program && languageOfProgram(baseName(plainText(program)));
  if (!language) return [];
  const common = { language, commandStart: command.start };
  const operand = args.findIndex(({ text }) => !/^-./.test(text));
  const word = args[operand];
  if (word && CODE_FLAGS[language]?.test(args[operand - 1]?.text ?? "")) {
    const code = inWord(word, language);
    return code ? [{ ...common, ...code, start: word.start, end: word.end, isHereDocument: false }] : [];
  }
  const body = command.redirects.findLast(({ operator }) => /^<<-?$/.test(operator))?.target;
  if (!body || language === "shell" || (word && word.text !== "-")) return [];
  const { start, end } = body;
  return [{ ...common, start, end, text: shellText.slice(start, end), isHereDocument: true, quote: (text) => text }];
}

/** As in `python3 -c '…'`, `node <<'EOF'` and `bash -c '…'`. */
export function embeddedIn(shellText: string): Embedded[] {
  return everyCommand(parseShell(shellText).statements).flatMap((command) => embeddedBy(command, shellText));
}
