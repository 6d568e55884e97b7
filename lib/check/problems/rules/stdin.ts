import { around, type Node, type Span } from "@/lib/workspace/code/tree";
import type { Command } from "../code/outline";
import { payloadUse } from "../code/payload-use";
import { stdinReads } from "../code/script-payload";
import { insertion, spanOf, statementBefore, written, type Source, type TextEdit } from "../code/source";
import { inSource, rewrite, type Draft, type Remedy, type SourceCheck } from "../draft";

const MOST_PER_SCRIPT = 20;

/** Whether getting to `later` means that `earlier` has run. */
const comesAfter = (earlier: Command, later: Command): boolean =>
  earlier.branches.every((branch, depth) => later.branches[depth] === branch);

function followsInScript(earlier: Node, later: Node): boolean {
  const isAlternative = around(later, "choice", "either").some(({ start }) => start <= earlier.start);
  const isSameFunction = around(earlier, "function")[0] === around(later, "function")[0];
  const isRetry = around(later, "handler").length > 0;
  return (
    isSameFunction &&
    !isAlternative &&
    !isRetry &&
    around(earlier, "branch", "handler").every(({ end }) => later.start < end)
  );
}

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
  const [one, ...later] = stdinReads(source.script);
  return one && later.find((read) => followsInScript(one, read))?.start;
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

const SHELL_DEVICES: [written: RegExp, better?: string][] = [
  [/\$\( *< *\/dev\/stdin *\)/, "$(cat)"],
  [/ *< *\/dev\/stdin/, ""],
  [/(?<=\b(?:cat|jq|grep)\b[^|;&<>\n]{0,200}) \/dev\/stdin/, ""],
  [/>>? *\/dev\/stderr/, ">&2"],
  [/>>? *\/dev\/stdout/, ">&1"],
  [/\btee (?:-a )?\/dev\/stderr/],
];
const DESCRIPTORS = new Map([
  ["/dev/stdin", "0"],
  ["/dev/stderr", "2"],
]);

/** Where a device is opened, and what to write in its place. */
type DeviceUse = Span & { text?: string };

/** Behind a pipe or a redirection the device is an ordinary one, and opens. */
function isHookStream(source: Source, offset: number, isInput: boolean): boolean {
  const command = source.outline.commands.findLast(({ start, end }) => start <= offset && offset < end);
  if (!command) return false;
  return isInput ? !command.pipedFrom : !/\/dev\/stdout/.test(source.text.slice(offset, offset + 16)) || !command.owner;
}

function devicesInShell(source: Source): DeviceUse[] {
  if (!source.code.includes("/dev/std")) return [];
  const pattern = new RegExp(SHELL_DEVICES.map(([each]) => `(${each.source})`).join("|"), "g");
  return Array.from(source.code.matchAll(pattern))
    .slice(0, MOST_PER_SCRIPT)
    .filter((match) => isHookStream(source, match.index, match[0].includes("stdin")))
    .map((match) => ({ ...spanOf(match), text: SHELL_DEVICES[match.slice(1).findIndex(Boolean)]?.[1] }));
}

const devicesInScript = ({ script, within }: Source): DeviceUse[] =>
  script.calls.flatMap(({ text: callee, parts: [, path] }) => {
    if (within?.command.fed && path?.text === "/dev/stdin") return [];
    const text = /^(io\.)?open$|\b(read|write|append)FileSync$/.test(callee) && DESCRIPTORS.get(path?.text ?? "");
    return path && text ? [{ start: path.start, end: path.end, text }] : [];
  });

const devices: SourceCheck = (source) =>
  (source.language === "shell" ? devicesInShell(source) : devicesInScript(source)).flatMap(
    ({ text, ...span }): Draft[] => {
      const device = /std\w+/.exec(written(source, span))?.[0];
      const isInput = device === "stdin";
      return [
        {
          rule: `dev-${device}-cannot-be-opened`,
          severity: "error",
          ...inSource(source, span.start),
          title: `On Linux a hook cannot open \`/dev/${device}\``,
          consequence: `Claude Code connects hooks through sockets, which that path cannot reach. ${isInput ? "The payload is never read." : "The message is lost, and an error about the device takes its place."}`,
          symptom: ({ stderr }) => stderr.includes(`/dev/${device}`),
          fix:
            text === undefined
              ? undefined
              : rewrite(isInput ? "Read stdin directly" : `Write to ${device} directly`, source, { ...span, text }),
        },
      ];
    },
  );

const readBehindHereDocument: SourceCheck = (source) => {
  const [read] = source.within?.isHereDocument ? stdinReads(source.script) : [];
  if (!read) return [];
  return [
    {
      rule: "here-document-takes-stdin",
      severity: "error",
      ...inSource(source, read.start),
      title: "Stdin is the here-document that holds this code, not the payload",
      consequence:
        "The interpreter has used it up, so this reads nothing. Give the code with `-c` or `-e`, or pass the payload in a variable.",
      symptom: ({ stderr }) => /JSONDecodeError|Unexpected end of JSON/.test(stderr),
    },
  ];
};

export const STDIN_CHECKS = [readTwice, readBehindHereDocument, devices];
