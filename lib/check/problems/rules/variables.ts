import { quote } from "@/lib/claude/protocol/reasons";
import { own } from "@/lib/claude/protocol/json";
import { nodeAt } from "@/lib/claude/settings/text/tree";
import { dottedName, textSpan } from "@/lib/workspace/code/tree";
import { findIn, isComplete } from "../code/blocking";
import type { Span } from "../code/outline";
import { payloadUse } from "../code/payload-use";
import { insertion, statementBefore, written, type Source } from "../code/source";
import { inSource, rewrite, type Draft, type Remedy, type SourceCheck } from "../draft";
import type { Hook } from "../hook";

const RENAMED: Record<string, string> = {
  CLAUDE_SESSION_ID: "CLAUDE_CODE_SESSION_ID",
  CLAUDE_PROJECT_ROOT: "CLAUDE_PROJECT_DIR",
  CLAUDE_PROJECT_PATH: "CLAUDE_PROJECT_DIR",
  CLAUDE_CODE_PROJECT_DIR: "CLAUDE_PROJECT_DIR",
  CLAUDE_PLUGIN_DIR: "CLAUDE_PLUGIN_ROOT",
};

/** Variables that people expect, and the payload field that holds the value. */
const IMAGINED: [RegExp, string][] = [
  [
    /^(CLAUDE_(TOOL_|EDITED_)?(INPUT_)?|TOOL_(INPUT_)?)?FILE_?PATHS?$|^(CLAUDE_)?(EDITED_)?FILES?$/i,
    ".tool_input.file_path",
  ],
  [/^(CLAUDE_(TOOL_|BASH_)?|TOOL_)(INPUT_)?COMMAND$/i, ".tool_input.command"],
  [/^(CLAUDE_)?TOOL_(INPUT|ARGS|PARAMS)$/, ".tool_input"],
  [/^(?:CLAUDE_)?TOOL_INPUT_\w+$/, ".tool_input.*"],
  [/^(CLAUDE_)?TOOL_(OUTPUT|RESULT|RESPONSE)$/, ".tool_response"],
  [/^(CLAUDE_)?TOOL_NAME$|^CLAUDE_TOOL$/, ".tool_name"],
  [/^(CLAUDE_(USER_)?|USER_)PROMPT$/, ".prompt"],
  [/^CLAUDE_(HOOK_)?EVENT(_NAME|_TYPE)?$|^CLAUDE_HOOK_(NAME|TYPE)$/, ".hook_event_name"],
  [/^CLAUDE_(NOTIFICATION(_MESSAGE)?|MESSAGE)$/, ".message"],
  [/^CLAUDE_(CWD|WORKING_DIR(ECTORY)?)$/, ".cwd"],
  [/^CLAUDE_TRANSCRIPT(_PATH)?$/, ".transcript_path"],
  [/^(CLAUDE_)?STOP_HOOK_ACTIVE$/, ".stop_hook_active"],
  [/^CLAUDE_MODEL$/, ".model"],
  [/^CLAUDE_HOOK_(INPUT|DATA)$|^ARGUMENTS$/, "."],
];

/** `CLAUDE_SKILL_DIR` is filled in only in a skill's text. Its hooks get the folder under another name. */
function realName(name: string, { settings }: Hook): string | undefined {
  const inOwnSkill = settings.layer === "skill" && settings.pluginRoot === undefined;
  return name === "CLAUDE_SKILL_DIR" && inOwnSkill ? "CLAUDE_PLUGIN_ROOT" : own(RENAMED, name);
}

const ENVIRONMENT = /^((os\.)?environ|(process|Bun)\.env)$/;
const GETS_VARIABLE = /^(os\.)?(getenv|environ\.get)$|^Deno\.env\.get$/;

const fieldFor = (name: string): string | undefined =>
  IMAGINED.find(([pattern]) => pattern.test(name))?.[1].replace("*", name.replace(/.*TOOL_INPUT_/, "").toLowerCase());

interface Read extends Span {
  name: string;
  operator?: string;
}

function readsOf(source: Source): Read[] {
  if (source.language === "shell") return source.outline.expansions;
  return source.script.nodes.flatMap(({ kind, text, parts: [head, key] }) => {
    const isRead = kind === "call" ? GETS_VARIABLE.test(text) : kind === "field" && ENVIRONMENT.test(dottedName(head));
    return isRead && key && key.kind !== "name" && /^\w+$/.test(key.text)
      ? [{ name: key.text, ...textSpan(key, source.text) }]
      : [];
  });
}

/** `name` holds only word characters. */
function isProvided(name: string, { workspace, settings, sources }: Hook): boolean {
  const setsIt = new RegExp(
    String.raw`\b${name}\+?=|\b(?:read|for|local)\b[^\n;$]{0,200}\b${name}\b|["']${name}["'](?:\] *=[^=]|:)|env\.${name} *=[^=]`,
  );
  return (
    own(workspace.environment.variables, name) !== undefined ||
    nodeAt(settings.root, ["env", name]) !== undefined ||
    findIn(sources, setsIt) !== undefined
  );
}

function takeFromPayload(source: Source, hook: Hook, name: string, field: string): Remedy | undefined {
  const title = "Read it from the payload";
  const assignment = (holder: string): string => `${name}=$(printf '%s' "$${holder}" | jq -rc '${field} // empty')`;
  const [top] = source.outline.commands;
  if (!top) return undefined;
  const [[holder, set] = []] = payloadUse(source).holders;
  if (holder && set)
    return rewrite(title, source, insertion(set.end, `${source.inline ? "; " : "\n"}${assignment(holder)}`));
  // Reading stdin here would take the payload away from whatever reads it now.
  if (
    hook.sources.some((each) => each.language !== "shell" || payloadUse(each).readers.length > 0) ||
    !isComplete(hook)
  )
    return undefined;
  const start = source.inline ? 0 : top.start;
  const isOnlyOne = readsOf(source).every((read) => read.name === name || !fieldFor(read.name));
  if (isOnlyOne) return rewrite(title, source, statementBefore(source, start, `${name}=$(jq -rc '${field} // empty')`));
  return rewrite(
    title,
    source,
    statementBefore(source, start, "payload=$(cat)"),
    statementBefore(source, start, assignment("payload")),
  );
}

const imaginedVariables: SourceCheck = (source, hooks) => {
  const [hook] = hooks;
  const reads = readsOf(source);
  const firsts = new Map(reads.toReversed().map((read) => [read.name, read]));
  return [...firsts.values()].flatMap(({ name, start }): Draft[] => {
    const renamed = realName(name, hook);
    const field = source.inline || /^[A-Z]+_\w+$/.test(name) ? fieldFor(name) : undefined;
    if ((!renamed && !field) || isProvided(name, hook)) return [];
    const uses = reads.filter((read) => read.name === name);
    // A script that also reads the payload keeps the variable only as a fallback.
    const isFallback =
      field !== undefined && payloadUse(source).fields.some(({ path }) => `.${path.join(".")}` === field);
    return [
      {
        rule: "variable-does-not-exist",
        severity: isFallback ? "hint" : uses.every((use) => use.operator) ? "warning" : "error",
        ...inSource(source, start),
        title: `Claude Code sets no ${quote(`$${name}`)}`,
        consequence: `It is always empty, so whatever depends on it never happens. ${renamed ? `The variable is ${quote(`$${renamed}`)}.` : `The value comes as JSON on stdin, in ${quote(field ?? ".")}.`}`,
        symptom: ({ stderr }) => stderr.includes(name),
        fix: renamed
          ? rewrite(
              `Use ${renamed}`,
              source,
              ...uses.map((use) => ({ ...use, text: written(source, use).replace(name, renamed) })),
            )
          : takeFromPayload(source, hook, name, field ?? "."),
      },
    ];
  });
};

const PLACEHOLDER = /\{\{ *(?:tool|file|input|prompt)[\w.]* *\}\}|\$\{tool_(?:input|response)\.[\w.]+\}/;

const templatePlaceholder: SourceCheck = (source) => {
  const match = source.inline && PLACEHOLDER.exec(source.code);
  if (!match) return [];
  return [
    {
      rule: "placeholder-is-never-filled-in",
      severity: "error",
      ...inSource(source, match.index),
      title: `Claude Code does not fill in ${quote(match[0])}`,
      consequence:
        "The shell gets it as it is written. The value comes as JSON on stdin: read it with `jq -r .tool_input.file_path` or the like.",
      symptom: ({ exitCode }) => exitCode !== 0,
    },
  ];
};

const envFileElsewhere: SourceCheck = (source, hooks) => {
  const read = readsOf(source).find(({ name }) => name === "CLAUDE_ENV_FILE");
  if (!read || hooks.some(({ spec }) => spec.envFile)) return [];
  return [
    {
      rule: "env-file-not-on-this-event",
      severity: "warning",
      ...inSource(source, read.start),
      title: `${hooks[0].event} hooks get no \`$CLAUDE_ENV_FILE\``,
      consequence:
        "The variable is empty here, so nothing is saved. Write to it from SessionStart, Setup, CwdChanged or FileChanged.",
      symptom: ({ stderr }) => /cannot create|No such file|ambiguous redirect|CLAUDE_ENV_FILE/.test(stderr),
    },
  ];
};

/** Variables that one hook exports through `CLAUDE_ENV_FILE`, and another expects. */
export function envFileVariables(hooks: Hook[]): Draft[] {
  const sources = [...new Set(hooks.flatMap((hook) => hook.sources))];
  const writers = new Set(sources.filter((source) => source.code.includes("CLAUDE_ENV_FILE")));
  const exported = new Set(
    [...writers].flatMap((source) => Array.from(source.code.matchAll(/export (\w+)=/g), ([, name]) => name)),
  );
  for (const inherited of ["PATH", "HOME", "LANG"]) exported.delete(inherited);
  if (exported.size === 0) return [];
  return hooks.flatMap((hook) =>
    hook.sources.flatMap((source): Draft[] => {
      const read = writers.has(source)
        ? undefined
        : readsOf(source).find(({ name }) => exported.has(name) && !isProvided(name, hook));
      if (!read) return [];
      return [
        {
          rule: "env-file-variable-does-not-reach-hooks",
          hook: hook.ref,
          severity: "warning",
          ...inSource(source, read.start),
          title: `${quote(`$${read.name}`)} comes from \`CLAUDE_ENV_FILE\`, which hooks do not read`,
          consequence:
            "That file reaches Claude's Bash commands only, so the variable is empty here. Put it under `env` in the settings.",
          demo: () => ({ scenario: hook.workspace.session }),
        },
      ];
    }),
  );
}

export const VARIABLE_CHECKS = [imaginedVariables, templatePlaceholder, envFileElsewhere];
