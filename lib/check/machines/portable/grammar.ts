import type { BashFeature } from "@/lib/machine/platform/bash-features";
import { parseShell, type Command } from "@/lib/shell/parse";
import { wordsOf } from "@/lib/shell/read";
import { onOldBash } from "./bash";
import { startOfLine, writeAs, type Finding, type Respelling } from "./finding";
import type { Script } from "./script";

/** The scanner asks about these without the script relying on them, or they are found in the tree below. */
const NOT_FROM_SCANNER = new Set<BashFeature>([
  "posixProcessSubstitution",
  "quietConditionError",
  "pipeBoth",
  "appendBoth",
  "testVariable",
]);

/** A run of these goes on, with another value. */
const NOT_FATAL = new Set<BashFeature>(["unicodeEscapes", "quotedReplacement", "namedDescriptor", "escapedBrace"]);

function fromScanner({ text }: Script): Finding[] {
  const met: [BashFeature, number][] = [];
  parseShell(text, "bash", {
    lacks: (feature) => !NOT_FROM_SCANNER.has(feature),
    meet: (feature, line) => void met.push([feature, line]),
  });
  return met.map(([feature, line]) =>
    onOldBash(feature, startOfLine(text, line), { isSyntax: !NOT_FATAL.has(feature) }),
  );
}

function inCommand(command: Command, text: string): Finding[] {
  const found: Finding[] = [];
  const add = (feature: BashFeature, start: number, respelling?: Respelling): void =>
    void found.push(onOldBash(feature, start, { respelling, isSyntax: true }));
  const before = (end: number, pattern: RegExp): number | undefined => {
    const length = pattern.exec(text.slice(Math.max(end - 20, 0), end))?.[0].length;
    return length === undefined ? undefined : end - length;
  };

  const pipe = /^[ \t]*\|&/.exec(text.slice(command.end, command.end + 20))?.[0];
  if (pipe) {
    const span = { start: command.end, end: command.end + pipe.length };
    add("pipeBoth", span.end - 2, writeAs("Write 2>&1 |", span, " 2>&1 |"));
  }
  for (const { operator, target } of command.redirects) {
    const start = operator === "&>>" ? before(target.start, /&>>\s*$/) : undefined;
    if (start === undefined) continue;
    add("appendBoth", start, writeAs("Redirect each stream", { start, end: target.end }, `>>${target.text} 2>&1`));
  }
  for (const word of command.type === "conditional" ? wordsOf(command) : []) {
    const start = before(word.start, /(?<=\s)-v\s+$/);
    if (start === undefined) continue;
    const respelling = writeAs("Test it with -n", { start, end: word.end }, `-n \${${word.text}+set}`);
    add("testVariable", start, /^\w+$/.test(word.text) ? respelling : undefined);
  }
  return found;
}

/** A `[[ … ]]` on a line of its own ends the script under `set -e`, but only from bash 4.1. */
function bareTests({ statements, stopsOnError }: Script): Finding[] {
  return statements.flatMap(({ first: { commands, negated }, rest }, at) => {
    const [test] = commands;
    const isBare = test?.type === "conditional" && commands.length === 1 && rest.length === 0 && !negated;
    if (!stopsOnError || !isBare || at === statements.length - 1) return [];
    const respelling = writeAs("Add || exit 1", { start: test.end, end: test.end }, " || exit 1");
    return onOldBash("testErrexit", test.start, { respelling, isLatent: true });
  });
}

/** The grammar that bash 3.2 lacks, or reads in another way. */
export function grammarFindings(script: Script): Finding[] {
  const inCommands = script.commands.flatMap((command) => inCommand(command, script.text));
  return [...fromScanner(script), ...inCommands, ...bareTests(script)];
}
