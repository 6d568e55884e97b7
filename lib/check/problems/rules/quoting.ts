import { parseOrNothing } from "@/lib/claude/protocol/stdout";
import { quote } from "@/lib/claude/protocol/reasons";
import { eventScenario, toolInput, withToolInput } from "@/lib/check/tests/scenarios";
import { withText } from "@/lib/check/stress/input-variants";
import { shellQuote } from "@/lib/shell/quote";
import type { Node } from "@/lib/workspace/code/tree";
import { argumentsOf, prints, type Command } from "../code/outline";
import { payloadUse } from "../code/payload-use";
import { written, type Source } from "../code/source";
import { eventFor, inSource, rewrite, type Draft, type Demo, type Remedy, type SourceCheck } from "../draft";
import type { Hook } from "../hook";

const ANSWER = /^\s*\{\s*"(decision|reason|hookSpecificOutput|systemMessage|continue|stopReason|additionalContext)"/;
const SHELL_CALL = /^(os\.(system|popen)|subprocess\.\w+|(?:[\w:]+\.)?exec(Sync)?)$/;
const JSON_TEMPLATE = /^\{+\s*\\?"/;

/** The variables that are filled into a call's first argument, if that is a string. */
const namesFilledIn = ({ parts: [, first] }: Node): string[] =>
  first?.kind === "string" ? first.parts.filter(({ kind }) => kind === "name").map(({ text }) => text) : [];

function withAwkwardText(hook: Hook): Demo {
  const { payload } = eventFor(hook);
  const path = toolInput(payload).file_path;
  if (typeof path === "string")
    return { scenario: eventScenario(withToolInput(payload, { file_path: path.replace(/[^/]*$/, 'my "new" $&') })) };
  return { scenario: eventScenario(withText(payload, 'it is "quoted"') ?? payload) };
}

const evaluates = (command: Command): boolean =>
  command.program === "eval" || (/^(ba|da|z)?sh$/.test(command.program) && argumentsOf(command)[0] === "-c");

function inShellCommand(source: Source, hook: Hook, name: string, offset: number): Draft {
  return {
    rule: "payload-text-run-as-code",
    severity: "warning",
    ...inSource(source, offset),
    title: `${quote(name)} comes from the payload, and is pasted into a shell command`,
    consequence:
      "A space or a quote in it breaks the command, and a `;` or `$(…)` in it runs with your permissions. Pass it as an argument.",
    demo: () => withAwkwardText(hook),
  };
}

const unquotedText: SourceCheck = (source, [hook]) => {
  const { tainted } = payloadUse(source);
  if (source.language !== "shell") {
    return source.script.calls.flatMap((call) => {
      const name = SHELL_CALL.test(call.text) && namesFilledIn(call).find((each) => tainted.has(each));
      return name ? [inShellCommand(source, hook, name, call.start)] : [];
    });
  }
  return source.outline.expansions.flatMap((use): Draft[] => {
    const { name, command, start } = use;
    if (!tainted.has(name)) return [];
    const program = command.program === "eval" ? command : command.words[2];
    if (evaluates(command) && program && start < program.end) return [inShellCommand(source, hook, `$${name}`, start)];
    if (!use.splits || use.operator || command.program === "set") return [];
    return [
      {
        rule: "unquoted-payload-text",
        severity: prints(command) ? "hint" : "warning",
        ...inSource(source, start),
        title: `${quote(`$${name}`)} comes from the payload, and is not in quotes`,
        consequence:
          "The shell splits it at spaces and expands any `*`, so the command gets other words than Claude wrote.",
        demo: () => withAwkwardText(hook),
        symptom: ({ stderr }) => /too many arguments|unexpected operator|operator expected/.test(stderr),
        fix: rewrite("Put it in quotes", source, { ...use, text: `"${written(source, use)}"` }),
      },
    ];
  });
};

/** What an `echo`, a `printf` or a `cat` with a here-document prints. */
function printedText(command: Command): string | undefined {
  const [first, ...values] = argumentsOf(command).filter((word) => !/^-[neE]$/.test(word));
  if (command.program === "cat") return command.redirects.find(({ operator }) => /^<<-?$/.test(operator))?.target.value;
  if (command.program === "printf") return first?.replace(/%s/g, () => values.shift() ?? "").replace(/\\n$/, "");
  return command.program === "echo" ? [first, ...values].join(" ") : undefined;
}

function buildWithJq(source: Source, command: Command, template: string): Remedy | undefined {
  const names = [...new Set(Array.from(template.matchAll(/\$\{(\w+)\}/g), ([, name = ""]) => name))];
  if (
    !parseOrNothing(template) ||
    template.includes("$(...)") ||
    command.redirects.length > (command.program === "cat" ? 1 : 0)
  )
    return undefined;
  const label = (name: string): string => (/^\d/.test(name) ? `arg${name}` : name);
  const filter = template.trim().replace(/\$\{(\w+)\}/g, (_, name: string) => `\\($${label(name)})`);
  const body = command.redirects[0]?.target;
  if (body && (body.start === body.end || source.text.slice(command.end, body.start).trim() !== "")) return undefined;
  const end = body ? body.end + (/^.*/.exec(source.text.slice(body.end))?.[0].length ?? 0) : command.end;
  const text = `jq -n ${names.map((name) => `--arg ${label(name)} "$${name}" `).join("")}${shellQuote(filter)}`;
  return rewrite("Build it with jq", source, { start: command.start, end, text });
}

const handBuiltJson: SourceCheck = (source, [hook]) => {
  const { tainted } = payloadUse(source);
  const draft = (offset: number, names: string[], fix?: Remedy): Draft => ({
    rule: "hand-built-json",
    severity: names.some((name) => tainted.has(name)) ? "warning" : "hint",
    ...inSource(source, offset),
    title: "Text is pasted into JSON without escaping",
    consequence:
      "One quote, backslash or line break in it makes the answer invalid, and the whole answer is dropped, a block included.",
    demo: () => withAwkwardText(hook),
    symptom: (_, { reasons }) => reasons.some(({ code }) => code === "json-malformed"),
    fix,
  });
  const namesIn = (text: string): string[] => Array.from(text.matchAll(/\{(\w+)\}/g), ([, name = ""]) => name);
  if (source.language !== "shell") {
    return source.script.calls
      .filter(({ text, parts }) => /^(print|console\.log)$/.test(text) && JSON_TEMPLATE.test(parts[1]?.text ?? ""))
      .flatMap((call) => (namesFilledIn(call).length > 0 ? [draft(call.start, namesFilledIn(call))] : []));
  }
  const firstUses = new Map(source.outline.expansions.toReversed().map(({ command, start }) => [command, start]));
  return source.outline.commands.flatMap((command) => {
    const text = command.diverted ? undefined : printedText(command);
    const strings = text && ANSWER.test(text) ? (text.match(/"(?:[^"\\]|\\.)*"/g) ?? []).join("") : "";
    return text && /\$[{(]/.test(strings)
      ? [draft(firstUses.get(command) ?? command.start, namesIn(strings), buildWithJq(source, command, text))]
      : [];
  });
};

/** Payload text that goes straight from `jq` into a command's arguments. */
const splitOutput: SourceCheck = (source, [hook]) => {
  const queries = new Set(payloadUse(source).rawTexts);
  const intoXargs = source.outline.commands.filter(
    (command) =>
      command.program === "xargs" &&
      command.pipedFrom &&
      queries.has(command.pipedFrom) &&
      !/^(-[0Idi]|--null)/.test(argumentsOf(command).find((word) => word !== "-r") ?? ""),
  );
  const bare = [...queries].filter(
    ({ owner, start }) =>
      owner &&
      !prints(owner) &&
      !/^(\[\[|case|for)$/.test(owner.program) &&
      owner.words.some((word) => word.start === start - 2 && source.text[word.start] === "$"),
  );
  return [...intoXargs, ...bare].map(({ start, program }) => ({
    rule: "payload-text-split-at-spaces",
    severity: program === "xargs" ? "hint" : "warning",
    ...inSource(source, start),
    title:
      program === "xargs"
        ? "`xargs` splits the payload's text at spaces"
        : "`$(…)` holds text from the payload, and is not in quotes",
    consequence: 'A path with a space in it arrives as two arguments. Pass it as `"$(jq -r …)"`, quotes included.',
    demo: () => withAwkwardText(hook),
    symptom: ({ stderr }) =>
      /No such file|can(no|')t (open|read)|unmatched|too many arguments|unexpected operator/.test(stderr),
  }));
};

export const QUOTING_CHECKS = [splitOutput, unquotedText, handBuiltJson];
