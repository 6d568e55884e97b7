import { baseName } from "@/lib/machine/paths";
import type { CommandOf, Word } from "@/lib/shell/parse";
import { shellQuote } from "@/lib/shell/quote";
import { literalOf } from "@/lib/shell/read";
import { writeAs, type Respelling } from "./finding";
import { asExtended } from "./patterns";

/** `program` and `args` are those of the call that differs, which a wrapper may have started. */
type Respell = (program: Word, args: Word[], command: CommandOf<"simple">) => Respelling | undefined;

const isOption = ({ text }: Word): boolean => text.startsWith("-");

const alone =
  (text: string): Respell =>
  (program, args) =>
    args.length === 0 ? writeAs(`Write ${text}`, program, text) : undefined;

const option =
  (from: string, to: string): Respell =>
  (_, args) => {
    const word = args.find(({ text }) => text === from);
    return word && writeAs(`Write ${to}`, word, to);
  };

/** With `-o`, Perl takes the first alternative that fits where POSIX takes the longest. */
const extendedGrep: Respell = (_, args) => {
  const flags = args.find(({ text }) => /^-[a-zA-Z]*P[a-zA-Z]*$/.test(text));
  const word = args.find((each) => !isOption(each));
  const isPlain = args.filter(isOption).every(({ text }) => /^-[PcEhHilLnoqrsvwx]+$/.test(text));
  const pattern = word && isPlain && asExtended(literalOf(word.parts) ?? "(?");
  if (!flags || !pattern) return undefined;
  if (pattern.includes("|") && args.some(({ text }) => /^-\w*o/.test(text))) return undefined;
  const edits = [
    { start: flags.start, end: flags.end, text: flags.text.replace("P", "E") },
    { start: word.start, end: word.end, text: shellQuote(pattern) },
  ];
  return { title: "Use grep -E", edits };
};

const sedWithBackup: Respell = (program, args, command) => {
  const [flag, script, file, ...others] = args.filter(({ text }) => text !== "''" && text !== '""');
  const isOneFile = file && others.length === 0 && /^("[^"@(`]*"|[\w./-]+)$/.test(file.text);
  if (flag?.text !== "-i" || !script || isOption(script) || !isOneFile || program.start !== command.start)
    return undefined;
  const text = `{ sed -i.bak$$ ${script.text} ${file.text} && rm -f -- ${file.text}.bak$$; }`;
  return writeAs("Edit with a backup, and remove it", { start: program.start, end: file.end }, text);
};

const withoutTimeout: Respell = (program, [limit, next]) => {
  if (!limit || isOption(limit) || !next) return undefined;
  return { ...writeAs("Leave out timeout", { start: program.start, end: next.start }, ""), isChoice: true };
};

const withoutPadding: Respell = (_, args, { end }) =>
  args.length === 1 && args.every(isOption)
    ? writeAs("Remove the padding", { start: end, end }, " | tr -d ' '")
    : undefined;

const RESPELLINGS = new Map<string, Respell>([
  ["base64:bsd", option("-D", "-d")],
  ["date:--iso-8601", option("--iso-8601", "-I")],
  ["date:--utc", option("--utc", "-u")],
  ["grep:-P", extendedGrep],
  ["program:nproc", alone("getconf _NPROCESSORS_ONLN")],
  ["program:python", (program) => writeAs("Write python3", program, "python3")],
  ["program:tac", alone("sed '1!G;h;$!d'")],
  ["program:timeout", withoutTimeout],
  ["sed:--regexp-extended", option("--regexp-extended", "-E")],
  ["sed:-i", sedWithBackup],
  ["sed:bsd", sedWithBackup],
  ["wc:padding", withoutPadding],
]);

export function respellCall(id: string, ...[program, args, command]: Parameters<Respell>): Respelling | undefined {
  if (id.startsWith("path:")) return writeAs("Let PATH find it", program, baseName(id));
  return RESPELLINGS.get(id)?.(program, args, command);
}
