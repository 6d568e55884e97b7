import { quote } from "@/lib/claude/protocol/reasons";
import { parseShell } from "@/lib/shell/parse";
import { eventScenario } from "@/lib/check/tests/scenarios";
import { withText } from "@/lib/check/stress/input-variants";
import { shellQuote } from "@/lib/shell/quote";
import { baseName } from "@/lib/machine/paths";
import { shebangOf } from "@/lib/workspace/code/language";
import { argumentsOf, type Command } from "../code/outline";
import { payloadUse } from "../code/payload-use";
import { insertion, type Source } from "../code/source";
import { eventFor, inSource, rewrite, type Place, type Remedy, type SourceCheck } from "../draft";
import type { Hook } from "../hook";
import type { Launch } from "../launches";

const BASH_PROGRAMS = new Set("[[ source declare typeset let shopt mapfile readarray pushd popd".split(" "));
const BASH_OPERATORS = /^(\/.*|:|\^\^?|,,?|@.)$/;

const launchOf = (source: Source, hook: Hook): Launch | undefined =>
  hook.launches.find(({ path }) => path === source.file);

function runsUnderSh(source: Source, hook: Hook): boolean {
  if (source.language !== "shell" || source.inline) return source === hook.commandLine;
  const launch = launchOf(source, hook);
  if (launch?.interpreter) return /^(sh|dash|\.)$/.test(baseName(launch.interpreter.value));
  return launch !== undefined && !/^\s+#!/.test(source.text) && /\b(da)?sh\b/.test(shebangOf(source.text) ?? "sh");
}

function bashOnlyPart(command: Command): string | undefined {
  const words = argumentsOf(command);
  if (BASH_PROGRAMS.has(command.program)) return command.program;
  if (command.program === "arithmetic") return "((";
  if (command.program === "set" && words.includes("pipefail")) return "pipefail";
  if (/^(\[|test)$/.test(command.program) && words.includes("==")) return "==";
  return command.redirects.find(({ operator }) => operator === "<<<" || operator.startsWith("&>"))?.operator;
}

function findBashSyntax(source: Source): (Place & { what: string }) | undefined {
  const { commands, expansions } = source.outline;
  for (const command of commands) {
    const what = bashOnlyPart(command);
    if (what) return { what: quote(what), ...inSource(source, command.start) };
  }
  const expansion = expansions.find(
    ({ name, operator }) => name.startsWith("BASH_SOURCE") || BASH_OPERATORS.test(operator ?? ""),
  );
  if (expansion)
    return { what: quote(`\${${expansion.name}${expansion.operator ?? ""}}`), ...inSource(source, expansion.start) };
  const { error } = parseShell(source.text.replaceAll("\r\n", "\n"), "dash");
  return error && { what: "This", file: source.file, line: source.inline ? source.lineAt(0) : error.line };
}

function runWithBash(source: Source, hook: Hook): Remedy | undefined {
  const title = "Run it with bash";
  if (source.inline)
    return rewrite(title, source, { start: 0, end: source.text.length, text: `bash -c ${shellQuote(source.text)}` });
  const interpreter = launchOf(source, hook)?.interpreter;
  if (interpreter)
    return hook.commandLine && interpreter.value !== "."
      ? rewrite(title, hook.commandLine, { ...interpreter, text: "bash" })
      : undefined;
  const shebang = /^#!\S+( sh)?$/m.exec(source.text);
  if (shebangOf(source.text) === undefined) return rewrite(title, source, insertion(0, "#!/usr/bin/env bash\n"));
  return shebang
    ? rewrite(title, source, { start: 0, end: shebang[0].length, text: "#!/usr/bin/env bash" })
    : undefined;
}

const bashSyntax: SourceCheck = (source, hooks) => {
  const hook = hooks.find((each) => runsUnderSh(source, each));
  const found = hook && !source.outline.error && findBashSyntax(source);
  if (!found) return [];
  const { sh, platform = "linux" } = hook.workspace.environment;
  const isDash = sh === "dash" && platform === "linux";
  const evenSo = source.inline && hook.handler.shell === "bash" ? ', even with `"shell": "bash"`' : "";
  return [
    {
      rule: "bash-syntax-in-sh",
      hook: hook.ref,
      severity: isDash ? "error" : "warning",
      file: source.file,
      line: found.line,
      column: found.column,
      title: `${found.what} is bash syntax, but \`/bin/sh\` runs this${evenSo}`,
      consequence:
        "On Debian and Ubuntu that is dash. It either skips the check or stops with exit 2, which blocks by accident.",
      demo: () => ({
        scenario: eventFor(hook),
        environment: isDash ? undefined : { ...(platform !== "linux" && { platform: "linux" }), sh: "dash" },
      }),
      symptom: ({ stderr }) =>
        isDash && /not found|Syntax error|Illegal option|Bad substitution|unexpected operator/.test(stderr),
      fix: runWithBash(source, hook),
    },
  ];
};

const echoedPayload: SourceCheck = (source, hooks) => {
  const hook = hooks.find((each) => runsUnderSh(source, each));
  const { holders } = payloadUse(source);
  const echoes = source.outline.expansions.filter(
    ({ name, command }) => holders.has(name) && command.program === "echo" && command.words.length === 2,
  );
  const [first] = echoes;
  if (!hook || !first) return [];
  const edits = echoes.flatMap(({ command }) =>
    command.words.slice(0, 1).map((word) => ({ ...word, text: "printf '%s\\n'" })),
  );
  return [
    {
      rule: "echo-mangles-json-in-sh",
      hook: hook.ref,
      severity: "warning",
      ...inSource(source, first.start),
      title: "In `/bin/sh`, `echo` rewrites the backslashes in the payload",
      consequence:
        "Once the input holds a line break or a backslash, what comes out is no longer JSON, and the check is skipped.",
      demo: () => {
        const { payload } = eventFor(hook);
        return { scenario: eventScenario(withText(payload, "first line", true) ?? payload) };
      },
      symptom: ({ stderr }) => /parse error|jq: error/.test(stderr),
      fix: rewrite("Use printf", source, ...edits),
    },
  ];
};

const syntaxError: SourceCheck = (source) => {
  const { error } = source.outline;
  // Carriage returns are then the likelier cause, and have their own problem.
  if (!error || source.text.includes("\r\n")) return [];
  return [
    {
      rule: "shell-syntax-error",
      severity: "error",
      file: source.file,
      line: source.inline ? source.lineAt(0) : Math.min(error.line, source.lineAt(source.text.trimEnd().length)),
      title: `The shell cannot read this: ${quote(error.message)}`,
      consequence: "A syntax error makes the shell exit 2, which Claude Code takes for a deliberate block.",
      symptom: ({ stderr }) => /syntax error|unexpected EOF/i.test(stderr),
    },
  ];
};

export const DIALECT_CHECKS = [bashSyntax, echoedPayload, syntaxError];
