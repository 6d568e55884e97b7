import type { RunResult } from "@/lib/machine/types";
import { quote } from "@/lib/claude/protocol/reasons";
import { own } from "@/lib/claude/protocol/json";
import { commandWords } from "@/lib/claude/settings/command-words";
import { baseName } from "@/lib/machine/paths";
import { languageOf, shebangOf } from "@/lib/workspace/code/language";
import { exitTwoCounts, findBlock, findExitTwo } from "../code/blocking";
import { insertion } from "../code/source";
import { atField, inSource, rewrite, setFields, whenItFails, type Draft, type HookCheck } from "../draft";
import { isCommandLine } from "../launches";
import { atLaunch, cannotStart } from "./paths";

const SHEBANGS = { python: "#!/usr/bin/env python3", javascript: "#!/usr/bin/env node" };

const runBit: HookCheck = (hook) =>
  hook.launches.flatMap((launch): Draft[] => {
    const { workspace } = hook;
    const file = own(workspace.files, launch.path);
    if (!file || file.executable || launch.interpreter) return [];
    return [
      {
        rule: "script-not-executable",
        severity: "error",
        ...atLaunch(hook, launch),
        title: `${quote(launch.path)} has no run bit`,
        consequence: `It cannot be started, so ${whenItFails(hook)}. On your machine, run \`chmod +x\` on it.`,
        symptom: cannotStart,
        fix: {
          title: "Make it executable",
          apply: () => ({ ...workspace, files: { ...workspace.files, [launch.path]: { ...file, executable: true } } }),
        },
      },
    ];
  });

const shebang: HookCheck = (hook) =>
  hook.launches.flatMap(({ path, interpreter }): Draft[] => {
    const source = hook.sources.find(({ file }) => file === path);
    if (!source || interpreter) return [];
    const common = {
      severity: "error",
      ...inSource(source, 0),
      symptom: ({ exitCode, stderr }: RunResult) => exitCode !== 0 || /\[\[: not found/.test(stderr),
    } as const;
    const lead = /^(\uFEFF|\s+)(?=#!)/.exec(source.text)?.[0];
    if (lead) {
      return [
        {
          ...common,
          rule: "shebang-not-first",
          severity: source.language === "shell" ? "warning" : "error",
          title: `${lead === "\uFEFF" ? "A byte-order mark" : "Blank space"} comes before the \`#!\` line`,
          consequence:
            "The system no longer sees that line, so `/bin/sh` runs the script in place of the interpreter that it names.",
          fix: rewrite("Remove it", source, { start: 0, end: lead.length, text: "" }),
        },
      ];
    }
    if (shebangOf(source.text) !== undefined || (source.language !== "python" && source.language !== "javascript"))
      return [];
    return [
      {
        ...common,
        rule: "missing-shebang",
        title: "The script has no `#!` line",
        consequence:
          "`/bin/sh` reads it as a shell script and stumbles. A syntax error there exits 2, which counts as a block.",
        fix: path.endsWith("ts")
          ? undefined
          : rewrite("Add one", source, insertion(0, `${SHEBANGS[source.language]}\n`)),
      },
    ];
  });

const wrongInterpreter: HookCheck = (hook) =>
  hook.launches.flatMap((launch): Draft[] => {
    const { path, interpreter } = launch;
    const written = languageOf(path, own(hook.workspace.files, path)?.text ?? "");
    const isShell = interpreter && /^(ba|da)?sh$/.test(baseName(interpreter.value));
    if (!isShell || (written !== "python" && written !== "javascript") || !/\.(py|[cm]?[jt]s)$/.test(path)) return [];
    return [
      {
        rule: "script-run-by-a-shell",
        severity: "error",
        ...atLaunch(hook, launch),
        title: `${quote(path)} is not a shell script, but ${quote(interpreter.value)} runs it`,
        consequence: `The shell stumbles, and a syntax error exits 2, which counts as a block. Start it with \`${written === "python" ? "python3" : "node"}\`.`,
        symptom: ({ exitCode }) => exitCode !== 0,
      },
    ];
  });

const lineEnds: HookCheck = (hook) =>
  [...hook.sources, ...hook.helpers].flatMap((source): Draft[] => {
    const isStarted = hook.launches.some(({ path, interpreter }) => path === source.file && !interpreter);
    const matters =
      source.language === "shell" ? source.text.includes("\r\n") : isStarted && /^#!.*\r\n/.test(source.text);
    if (source.inline || !matters) return [];
    return [
      {
        rule: "crlf-line-endings",
        severity: "error",
        ...inSource(source, source.text.indexOf("\r\n")),
        title: "The script has Windows line ends (CRLF)",
        consequence: isStarted
          ? `The carriage return becomes part of the interpreter's name, which is not found, so ${whenItFails(hook)}.`
          : "The shell takes each carriage return for part of a word. That usually ends in a syntax error, whose exit 2 counts as a block.",
        symptom: ({ exitCode }) => exitCode !== 0,
        fix: { title: "Convert to LF", apply: () => source.withText(source.text.replaceAll("\r\n", "\n")) },
      },
    ];
  });

const execForm: HookCheck = (hook) => {
  const { command, args } = hook.handler;
  if (typeof command !== "string" || !Array.isArray(args)) return [];
  const words = commandWords(command)
    .filter(({ role }) => role !== "assigned")
    .map(({ value }) => value);
  if (isCommandLine(command)) {
    return [
      {
        rule: "exec-form-with-words-in-command",
        severity: "error",
        ...atField(hook, "command"),
        title: "With `args`, `command` must be the program alone",
        consequence: `No shell splits it or removes quotes, so Claude Code looks for a program called ${quote(command)}, and ${whenItFails(hook)}.`,
        symptom: cannotStart,
        fix: /[;&|<>`(]/.test(command)
          ? undefined
          : setFields("Move the rest into args", hook, { command: words[0], args: [...words.slice(1), ...args] }),
      },
    ];
  }
  const isScriptText = (index: number): boolean => /^-[a-z]*[ce]$/.test(String(args[index - 2]));
  const all: unknown[] = [command, ...args];
  const at = all.findIndex(
    (text, index) =>
      !isScriptText(index) && /^(\$(?!\{(CLAUDE_(PROJECT_DIR|PLUGIN_\w+)\}|user_config))\{?\w|~\/)/.test(String(text)),
  );
  if (at === -1) return [];
  const braced = all.map((text, index) =>
    isScriptText(index) ? text : String(text).replace(/^\$(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA))\b/, "${$1}"),
  );
  return [
    {
      rule: "exec-form-does-not-expand-variables",
      severity: "warning",
      ...(at === 0 ? atField(hook, "command") : atField(hook, "args", at - 1)),
      title: `With \`args\`, ${quote(String(all[at]))} is passed as it is written`,
      consequence:
        "There is no shell to expand it. Only `${CLAUDE_PROJECT_DIR}` and a plugin's placeholders are filled in, and only with their braces.",
      symptom: cannotStart,
      fix:
        braced[at] === all[at]
          ? undefined
          : setFields("Add the braces", hook, { command: braced[0], args: braced.slice(1) }),
    },
  ];
};

const emptyCommand: HookCheck = (hook) => {
  const { type, command } = hook.handler;
  if (type !== "command" || typeof command !== "string" || command.trim() !== "") return [];
  return [
    {
      rule: "empty-command",
      severity: "error",
      ...atField(hook, "command"),
      title: "The command is empty",
      consequence: "There is nothing to start, and the hook does nothing but fail.",
      symptom: () => true,
      fix: {
        title: "Remove the hook",
        isChoice: true,
        apply: () => hook.settings.edit((document) => document.remove(hook.path)),
      },
    },
  ];
};

/** What follows a script that blocks with exit 2, and spoils that. */
const maskedGuard: HookCheck = (hook) => {
  const { commandLine } = hook;
  if (!commandLine || !exitTwoCounts(hook)) return [];
  const guards = hook.launches.filter(({ path }) => findExitTwo(hook.sources.filter(({ file }) => file === path)));
  const started = commandLine.outline.commands.filter(({ words }) =>
    words.some(({ start }) => guards.some(({ word }) => word.start === start)),
  );
  return started.flatMap(({ start, end }): Draft[] => {
    const mask =
      /^\s*(?:(?:\|\||;)\s*(true|:|exit 0)\s*|(?:\|\||;) *echo [^;&|]*|\| *(?:tee|cat|head|tail)\b[^;&]*)$/.exec(
        commandLine.text.slice(end),
      );
    const merge = / *(?:2>&1|2> ?\/dev\/null)$/.exec(commandLine.text.slice(start, end));
    const place = inSource(commandLine, end);
    const drafts: Draft[] = [];
    if (mask) {
      drafts.push({
        rule: mask[1] ? "or-true-hides-the-block" : "later-command-hides-the-exit-code",
        severity: "error",
        ...place,
        title: `${quote(mask[0].trim())} throws away the script's exit code`,
        consequence: "The script exits 2 to object, but Claude Code sees exit 0, so nothing is ever blocked.",
        symptom: ({ exitCode, stderr }) => exitCode === 0 && stderr !== "",
        fix: mask[1]
          ? rewrite("Remove it", commandLine, { start: end, end: commandLine.text.length, text: "" })
          : undefined,
      });
    }
    if (merge) {
      drafts.push({
        rule: "stderr-redirect-hides-the-reason",
        severity: "warning",
        ...place,
        title: `${quote(merge[0].trim())} takes the reason away from stderr`,
        consequence: "On exit 2 Claude reads stderr alone, so it is stopped without being told why.",
        symptom: ({ exitCode, stderr }) => exitCode === 2 && stderr === "",
        fix: rewrite("Remove it", commandLine, { start: start + merge.index, end, text: "" }),
      });
    }
    return drafts;
  });
};

const asyncGuard: HookCheck = (hook) => {
  if (hook.handler.async !== true || hook.handler.asyncRewake === true || !hook.spec.blocks || !findBlock(hook))
    return [];
  return [
    {
      rule: "async-hook-cannot-block",
      severity: "error",
      ...atField(hook, "async"),
      title: "A hook with `async` cannot block",
      consequence: "Claude Code does not wait for it, so its objection comes after the fact.",
      symptom: ({ exitCode }) => exitCode === 2,
      fix: setFields("Remove async", hook, { async: undefined }),
    },
  ];
};

const emptyScript: HookCheck = (hook) =>
  hook.launches
    .filter(({ path }) => own(hook.workspace.files, path)?.text.trim() === "")
    .map((launch) => ({
      rule: "empty-script",
      severity: "warning",
      ...atLaunch(hook, launch),
      title: `${quote(launch.path)} is empty`,
      consequence: "The hook does nothing and exits 0, whatever it is given.",
    }));

export const LAUNCH_CHECKS = [
  emptyScript,
  runBit,
  shebang,
  wrongInterpreter,
  lineEnds,
  execForm,
  emptyCommand,
  maskedGuard,
  asyncGuard,
];
