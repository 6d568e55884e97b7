import type { Command } from "../code/outline";
import { payloadUse } from "../code/payload-use";
import { insertion, spanOf, statementBefore, type Source, type TextEdit } from "../code/source";
import { inSource, rewrite, type Draft, type Remedy, type SourceCheck } from "../draft";

const SCRIPT_READ = /json\.load\(sys\.stdin\)|sys\.stdin\.read\(\)|readFileSync\((?:0|process\.stdin\.fd)\b/g;
const MOST_PER_SCRIPT = 20;
const OTHER_PATH = /\b(def|else|elif|except|catch|function|return)\b|=>/;

/** Whether getting to `later` means that `earlier` has run. */
const comesAfter = (earlier: Command, later: Command): boolean =>
  earlier.branches.every((branch, depth) => later.branches[depth] === branch);

function readOnce(source: Source): Remedy | undefined {
  const { readers, holders } = payloadUse(source);
  // Behind a pipe, `read` would set its variable in a subshell.
  if (readers.some(({ program }) => program === "read")) return undefined;
  const [[name, holder] = []] = holders;
  const feed = (variable: string, commands: Command[]): TextEdit[] =>
    commands.map(({ start }) => insertion(start, `printf '%s' "$${variable}" | `));
  if (name && holder && readers[0]?.owner === holder)
    return rewrite("Read it once", source, ...feed(name, readers.slice(1)));
  const [top] = source.outline.commands;
  if (!top || /\bpayload\b/.test(source.code)) return undefined;
  return rewrite(
    "Read it once",
    source,
    statementBefore(source, source.inline ? 0 : top.start, "payload=$(cat)"),
    ...feed("payload", readers),
  );
}

function secondRead(source: Source): number | undefined {
  const [first, ...others] = payloadUse(source).readers;
  if (first) return others.find((reader) => comesAfter(first, reader))?.start;
  const [one, two] = source.language === "shell" ? [] : source.code.matchAll(SCRIPT_READ);
  return one && two && !OTHER_PATH.test(source.code.slice(one.index, two.index)) ? two.index : undefined;
}

const readTwice: SourceCheck = (source) => {
  const offset = secondRead(source);
  if (offset === undefined) return [];
  return [
    {
      rule: "stdin-read-twice",
      severity: "error",
      ...inSource(source, offset),
      title: "Stdin is read a second time",
      consequence:
        "The first read took the whole payload. This one gets nothing, so whatever depends on it never matches.",
      symptom: ({ stderr }) => /JSONDecodeError|Unexpected end of JSON/.test(stderr),
      fix: source.language === "shell" ? readOnce(source) : undefined,
    },
  ];
};

type Replacements = [written: RegExp, better?: string][];

const DEVICES: Record<"shell" | "python" | "javascript", Replacements> = {
  shell: [
    [/\$\( *< *\/dev\/stdin *\)/, "$(cat)"],
    [/ *< *\/dev\/stdin/, ""],
    [/(?<=\b(?:cat|jq|grep)\b[^|;&<>\n]{0,200}) \/dev\/stdin/, ""],
    [/>>? *\/dev\/stderr/, ">&2"],
    [/>>? *\/dev\/stdout/, ">&1"],
    [/\btee (?:-a )?\/dev\/stderr/],
  ],
  python: [
    [/(?<=open\()["']\/dev\/stdin["']/, "0"],
    [/(?<=open\()["']\/dev\/stderr["']/, "2"],
  ],
  javascript: [
    [/(?<=readFileSync\()["']\/dev\/stdin["']/, "0"],
    [/(?<=(?:write|append)FileSync\()["']\/dev\/stderr["']/, "2"],
  ],
};

/** Behind a pipe or a redirection the device is an ordinary one, and opens. */
function isHookStream(source: Source, offset: number, isInput: boolean): boolean {
  const command = source.outline.commands.findLast(({ start, end }) => start <= offset && offset < end);
  if (!command) return source.language !== "shell";
  return isInput ? !command.pipedFrom : !/\/dev\/stdout/.test(source.text.slice(offset, offset + 16)) || !command.owner;
}

const devices: SourceCheck = (source) => {
  if (source.language === "other" || !source.code.includes("/dev/std")) return [];
  const replacements = DEVICES[source.language];
  const pattern = new RegExp(replacements.map(([each]) => `(${each.source})`).join("|"), "g");
  return Array.from(source.code.matchAll(pattern))
    .slice(0, MOST_PER_SCRIPT)
    .flatMap((match): Draft[] => {
      const device = /std\w+/.exec(match[0])?.[0];
      const isInput = device === "stdin";
      if (!isHookStream(source, match.index, isInput)) return [];
      const text = replacements[match.slice(1).findIndex(Boolean)]?.[1];
      return [
        {
          rule: `dev-${device}-cannot-be-opened`,
          severity: "error",
          ...inSource(source, match.index),
          title: `On Linux a hook cannot open \`/dev/${device}\``,
          consequence: `Claude Code connects hooks through sockets, which that path cannot reach. ${isInput ? "The payload is never read." : "The message is lost, and an error about the device takes its place."}`,
          symptom: ({ stderr }) => stderr.includes(`/dev/${device}`),
          fix:
            text === undefined
              ? undefined
              : rewrite(isInput ? "Read stdin directly" : `Write to ${device} directly`, source, {
                  ...spanOf(match),
                  text,
                }),
        },
      ];
    });
};

export const STDIN_CHECKS = [readTwice, devices];
