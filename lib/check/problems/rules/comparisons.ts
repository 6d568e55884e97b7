import { quote } from "@/lib/claude/protocol/reasons";
import { handlerWords } from "@/lib/claude/settings/scripts";
import { dottedName } from "@/lib/workspace/code/tree";
import { argumentsOf, type Command } from "../code/outline";
import { payloadUse } from "../code/payload-use";
import { lookupAt } from "../code/script-payload";
import { insertion, type Source } from "../code/source";
import { inSource, rewrite, type Draft, type SourceCheck } from "../draft";

const PLAIN_TEXT = /^(?!(true|false|null|\d+)$)[\w.][\w ./-]*$/;

interface Comparison {
  /** The `jq` command that the value comes from. */
  query: Command;
  test: Command;
  text: string;
}

/** Tests of a payload field against a fixed text. */
function comparisonsIn(source: Source): Comparison[] {
  const { commands } = source.outline;
  const piping = new Set(commands.map(({ pipedFrom }) => pipedFrom));
  const queries = payloadUse(source).queries.filter(
    (query) => !piping.has(query) && argumentsOf(query).some((word) => /^\.[\w.]+( *\/\/ *(empty|""))?$/.test(word)),
  );
  const sets = new Map<string, number>();
  for (const { name } of commands.flatMap(({ assignments }) => assignments)) sets.set(name, (sets.get(name) ?? 0) + 1);
  const setOnce = (name = ""): string => (sets.get(name) === 1 ? `\${${name}}` : "");
  const origins = new Map(
    queries.map((query): [Command | string | undefined, Command] => [
      query.owner?.program ? query.owner : setOnce(query.owner?.assignments[0]?.name),
      query,
    ]),
  );
  origins.delete("");

  return commands.flatMap((test): Comparison[] => {
    const words =
      test.program === "[["
        ? test.words.map(({ value }) => value)
        : argumentsOf(test).filter((word) => !/^(!?==?|\])$/.test(word));
    const [left = "", text = ""] = words;
    const query = origins.get(test) ?? origins.get(left);
    const isEquality =
      /^(\[\[?|test)$/.test(test.program) &&
      words.length === 2 &&
      / (!=|==?) /.test(source.text.slice(test.start, test.end));
    return query && isEquality && PLAIN_TEXT.test(text) ? [{ query, test, text }] : [];
  });
}

function relativePath(source: Source, offset: number, text: string): Draft {
  return {
    rule: "file-path-compared-with-a-relative-path",
    severity: "error",
    ...inSource(source, offset),
    title: `\`file_path\` is always absolute, so it never equals ${quote(text)}`,
    consequence: `The test always goes the same way. Compare with ${quote(`"$CLAUDE_PROJECT_DIR/${text}"`)}, or with the end of the path.`,
  };
}

const neverEqual: SourceCheck = (source) =>
  comparisonsIn(source).flatMap(({ query, test, text }): Draft[] => {
    const words = argumentsOf(query);
    const [program] = query.words;
    if (program && !words.some((word) => /^(-[a-z]*[rj]|--raw-output)/.test(word))) {
      return [
        {
          rule: "jq-output-keeps-its-quotes",
          severity: "error",
          ...inSource(source, query.start),
          title: "Without `-r`, `jq` prints a string with its quotes",
          consequence: `So it is never equal to ${quote(text)}, and the test always goes the same way.`,
          fix: rewrite("Add -r", source, insertion(program.end, " -r")),
        },
      ];
    }
    if (/^(True|False)$/.test(text) && words.some((word) => word.startsWith(".stop_hook_active"))) {
      const start = source.text.indexOf(text, test.start);
      return [
        {
          rule: "boolean-compared-with-a-capital",
          severity: "error",
          ...inSource(source, test.start),
          title: `\`jq\` prints \`${text.toLowerCase()}\`, never \`${text}\``,
          consequence: "The test always goes the same way, so it does not end the loop.",
          fix: rewrite("Use lower case", source, { start, end: start + text.length, text: text.toLowerCase() }),
        },
      ];
    }
    return words.some((word) => word.startsWith(".tool_input.file_path"))
      ? [relativePath(source, test.start, text)]
      : [];
  });

/** The same slip in Python or JavaScript, where the field is compared just as it is read. */
const relativeInScript: SourceCheck = (source) =>
  source.script.nodes.flatMap(({ kind, start, parts: [left, right] }) => {
    if (kind !== "equality" || right?.kind !== "string" || !/^[\w.][\w ./-]*$/.test(right.text)) return [];
    const [object, key] = lookupAt(left, source) ?? [];
    const isOfInput = (lookupAt(object, source)?.[1] ?? object)?.text === "tool_input";
    return isOfInput && key?.text === "file_path" ? [relativePath(source, start, right.text)] : [];
  });

const perlDigits: SourceCheck = (source) =>
  source.outline.commands.flatMap((command): Draft[] => {
    const pattern = /^e?grep$/.test(command.program) && command.words.find(({ value }) => /(?<!\\)\\d/.test(value));
    if (!pattern || argumentsOf(command).some((word) => /^(-[a-zA-Z]*[PF]|--perl|--fixed)/.test(word))) return [];
    const written = source.text.slice(pattern.start, pattern.end);
    return [
      {
        rule: "grep-does-not-know-backslash-d",
        severity: "warning",
        ...inSource(source, pattern.start),
        title: "To GNU `grep`, `\\d` is the letter d and not a digit",
        consequence: "On Linux the pattern does not match what it was written for.",
        fix: /\[|\\\\/.test(written)
          ? undefined
          : rewrite("Use [0-9]", source, { ...pattern, text: written.replaceAll("\\d", "[0-9]") }),
      },
    ];
  });

const payloadAsArgument: SourceCheck = (source, hooks) => {
  const isLastWord = hooks.every(
    ({ handler, launches }) =>
      source.inline ||
      launches.some(({ path, word }) => path === source.file && handlerWords(handler).at(-1)?.value === word.value),
  );
  if (
    !isLastWord ||
    (source.within?.command.words.length ?? 0) > 3 ||
    source.within?.isHereDocument ||
    payloadUse(source).readers.length > 0 ||
    /stdin|\bread\b|\bset --|\(0\b/.test(source.bare)
  )
    return [];
  const offset =
    source.language === "shell"
      ? source.outline.expansions.find(
          ({ name, operator, command }) => name === "1" && !operator && !command.inFunction,
        )?.start
      : source.script.nodes.find((node) => /^(sys\.argv\.1|process\.argv\.2)$/.test(dottedName(node)))?.start;
  if (offset === undefined) return [];
  return [
    {
      rule: "payload-expected-as-an-argument",
      severity: "warning",
      ...inSource(source, offset),
      title: "Claude Code passes a hook no arguments",
      consequence: "This one is always missing. The payload comes as JSON on stdin.",
      symptom: ({ stderr }) => /IndexError|1: (unbound|parameter not set)/.test(stderr),
    },
  ];
};

export const COMPARISON_CHECKS = [neverEqual, relativeInScript, perlDigits, payloadAsArgument];
