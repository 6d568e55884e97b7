import { argumentsOf, prints, type Command, type Span } from "./outline";
import { FREE_TEXT, scriptReads, type FieldRead, type PayloadReads } from "./script-payload";
import type { Source } from "./source";

export interface PayloadUse extends PayloadReads {
  /** The shell commands that use up the hook's stdin. */
  readers: Command[];
  /** The `jq` commands that are given the payload. */
  queries: Command[];
  /** Those of them that print, unquoted, text which Claude or the user wrote. */
  rawTexts: Command[];
}

/** How many words follow each of jq's options. */
export const JQ_VALUES = new Map([
  ["--arg", 2],
  ["--argjson", 2],
  ["--slurpfile", 2],
  ["--rawfile", 2],
  ["--indent", 1],
]);

/** The words after a program's options. */
function operands({ words }: Command): Command["words"] {
  let skipped = 0;
  return words.slice(1).filter(({ value }) => {
    if (skipped-- > 0) return false;
    skipped = JQ_VALUES.get(value) ?? 0;
    return !value.startsWith("-");
  });
}

function readsItsInput(command: Command): boolean {
  const flags = argumentsOf(command).filter((word) => word.startsWith("-"));
  const count = operands(command).length;
  if (command.program === "read") return !flags.some((flag) => /[nNtu]/.test(flag));
  if (command.program === "cat") return count === 0;
  if (command.program === "jq")
    return count <= 1 && !flags.some((flag) => /^(-[a-z]*n|--null-input|--version|--help)/.test(flag));
  return command.program === "grep" && count === 1 && !flags.some((flag) => /^-[a-zA-Z]*[rR]/.test(flag));
}

function takesPayload(command: Command, holders: Map<string, Span>): boolean {
  const isHolder = (word: string): boolean => holders.has(/^\$\{(\w+)\}$/.exec(word)?.[1] ?? "");
  const { pipedFrom: from, redirects } = command;
  if (from)
    return prints(from) ? argumentsOf(from).some(isHolder) : from.program === "cat" && readsItsInput(from) && !from.fed;
  return (
    redirects.some(({ operator, target }) => operator === "<<<" && isHolder(target.value)) ||
    !(command.fed || command.inFunction)
  );
}

function jqFields(source: Source, command: Command): FieldRead[] {
  const [filter] = operands(command);
  if (!filter) return [];
  // Past a pipe or a bracket, a dot no longer means the payload.
  const head = source.text.slice(filter.start, filter.end).split(/[|([{]/, 1)[0] ?? "";
  return Array.from(head.matchAll(/(?<=^["']?\s*|\/\/\s*|,\s*)(?:\.[A-Za-z_]\w*\??)+/g)).flatMap((match) => {
    const names = Array.from(match[0].matchAll(/\w+/g)).slice(0, 2);
    return names.map((name, depth): FieldRead => {
      const start = filter.start + match.index + name.index;
      return {
        start,
        end: start + name[0].length,
        path: names.slice(0, depth + 1).map(([text]) => text),
        group: command,
      };
    });
  });
}

function shellUse(source: Source): PayloadUse {
  const { commands } = source.outline;
  const readers = commands.filter((command) => !command.fed && !command.inFunction && readsItsInput(command));
  const target = ({ owner, start }: Command): Command["assignments"][number] | undefined =>
    owner?.assignments.find((word) => word.start <= start && start < word.end);
  const holders = new Map<string, Span>();
  const piping = new Set(commands.map(({ pipedFrom }) => pipedFrom));
  for (const reader of readers) {
    const name = reader.program === "cat" && !piping.has(reader) && target(reader)?.name;
    if (name && reader.owner) holders.set(name, reader.owner);
  }
  const queries = commands.filter(
    (command) => command.program === "jq" && readsItsInput(command) && takesPayload(command, holders),
  );
  const texts = queries.filter((query) =>
    operands(query).some(({ value }) => FREE_TEXT.test(value) && !/@|\b(tojson|length|test)\b|==/.test(value)),
  );
  const raw = texts.filter((query) => argumentsOf(query).some((flag) => /^(-[a-z]*[rj]|--raw-output)/.test(flag)));
  return {
    readers,
    holders,
    queries,
    fields: queries.flatMap((query) => jqFields(source, query)),
    rawTexts: raw,
    tainted: new Set(raw.flatMap((query) => (piping.has(query) ? [] : (target(query)?.name ?? [])))),
  };
}

/** Code that is written out in a shell script may be fed something else. */
function isGivenPayload({ within }: Source): boolean {
  return !within || (!within.isHereDocument && takesPayload(within.command, payloadUse(within.source).holders));
}

const cache = new WeakMap<Source, PayloadUse>();

/** How a script gets at the payload, as far as its text shows. */
export function payloadUse(source: Source): PayloadUse {
  const use = cache.get(source) ?? {
    ...shellUse(source),
    ...(source.script.isRead && isGivenPayload(source) && scriptReads(source)),
  };
  cache.set(source, use);
  return use;
}
