import { argumentsOf, prints, type Command, type Span } from "./outline";
import { spanOf, type Source } from "./source";

/** A read of a payload field. Its span is the path's last name. */
export interface FieldRead extends Span {
  path: string[];
  /** Reads that stand in for each other, as in `.a // .b`, share this. */
  group: unknown;
}

export interface PayloadUse {
  /** The shell commands that use up the hook's stdin. */
  readers: Command[];
  /** Variables that hold the whole payload, and where each is set. */
  holders: Map<string, Span>;
  /** The `jq` commands that are given the payload. */
  queries: Command[];
  /** Those of them that print, unquoted, text which Claude or the user wrote. */
  rawTexts: Command[];
  fields: FieldRead[];
  /** Variables that hold text which Claude or the user wrote. */
  tainted: Set<string>;
}

const JQ_VALUES = new Map([
  ["--arg", 2],
  ["--argjson", 2],
  ["--slurpfile", 2],
  ["--rawfile", 2],
  ["--indent", 1],
]);
const FREE_TEXT =
  /\b(tool_input|tool_response|prompt|message|last_assistant_message|file_path|cwd|transcript_path|task_subject)\b/;
const PYTHON_STDIN = String.raw`sys\.stdin|open\(0`;
const NODE_STDIN = String.raw`process\.stdin|Bun\.stdin|readFileSync\((?:0|["']/dev/stdin)`;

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

function scriptUse({ code, language, lineAt }: Source): PayloadUse {
  const stdin = new RegExp(language === "python" ? PYTHON_STDIN : NODE_STDIN);
  const parses = Array.from(code.matchAll(/\b(\w+)(?:: [^=\n]{1,40})? *= *(?:json\.loads?|JSON\.parse)\(([^;\n]*)/g));
  const isOnlyParse = stdin.test(code) && code.match(/json\.loads?\(|JSON\.parse\(/g)?.length === 1;
  const reads = parses.filter(
    ([, , rest = ""]) =>
      (stdin.test(rest) || (isOnlyParse && /^\w+\)/.test(rest))) &&
      /\)(?: as \w+)?;?\s*$/.test(rest) &&
      !/\)(\[|\.get\()/.test(rest),
  );
  const holders = new Map(reads.map((match) => [match[1] ?? "", spanOf(match)]));

  const step =
    language === "python"
      ? String.raw`(?:\[|\.get\()["'](\w+)["'](?:\]|(?:, *\{\})?\))?`
      : String.raw`\??\.(\w+)\b(?!\()`;
  const chain = new RegExp(String.raw`(?<![\w.])(\w+|json\.load\(sys\.stdin\))${step}(?:${step})?`, "gd");
  const added = new Set(Array.from(code.matchAll(/(?:\[["']|\.)(\w+)(?:["']\])? *=(?![=>])/g), ([, name]) => name));
  const fields = Array.from(code.matchAll(chain)).flatMap((match) => {
    if (!holders.has(match[1] ?? "") && !match[1]?.startsWith("json.")) return [];
    if (added.has(match[2])) return [];
    const spans = (match.indices?.slice(2) ?? []).filter((span) => span !== undefined);
    return spans.map(([start, end], depth): FieldRead => ({
      start,
      end,
      path: match.slice(2, 3 + depth),
      group: lineAt(start),
    }));
  });
  for (const { 1: names = "", 2: value = "", index } of code.matchAll(
    /(?<=const|let) \{([\w\s,:]{1,200})\} *= *(.*)/g,
  )) {
    if (
      !holders.has(value.replace(/;\s*$/, "")) &&
      !(value.startsWith("JSON.parse(") && stdin.test(value) && /\);?\s*$/.test(value))
    )
      continue;
    for (const name of names.matchAll(/(?<=^\s*|,\s*)\w+/g)) {
      const start = index + 2 + name.index;
      fields.push({ start, end: start + name[0].length, path: [name[0]], group: name });
    }
  }
  const assigned = Array.from(code.matchAll(/\b(\w+) *= *([^=\n].*)/g));
  const tainted = assigned.filter(
    ([, , value = ""]) => FREE_TEXT.test(value) && !/quote\(|stringify\(|dumps\(/.test(value),
  );
  return {
    readers: [],
    queries: [],
    rawTexts: [],
    holders,
    fields,
    tainted: new Set(tainted.map(([, name = ""]) => name)),
  };
}

const cache = new WeakMap<Source, PayloadUse>();

/** How a script gets at the payload, as far as its text shows. */
export function payloadUse(source: Source): PayloadUse {
  const use =
    cache.get(source) ??
    (source.language === "python" || source.language === "javascript" ? scriptUse(source) : shellUse(source));
  cache.set(source, use);
  return use;
}
