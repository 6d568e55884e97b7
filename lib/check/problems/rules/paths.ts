import { quote } from "@/lib/claude/protocol/reasons";
import { own } from "@/lib/claude/protocol/json";
import { afterCd, inProject } from "@/lib/check/stress/machine-variants";
import { baseName, HOME, machinePath } from "@/lib/machine/paths";
import { written } from "../code/source";
import {
  asChoice,
  atField,
  eventFor,
  inSource,
  rewrite,
  setFields,
  whenItFails,
  type Draft,
  type HookCheck,
  type Place,
  type Remedy,
} from "../draft";
import type { Hook } from "../hook";
import type { Launch } from "../launches";

const PLACEHOLDER = /^CLAUDE_(PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)$/;

export const cannotStart: NonNullable<Draft["symptom"]> = ({ exitCode, stderr, spawnError }) =>
  spawnError !== undefined ||
  (exitCode !== 0 &&
    /not found|No such file|Cannot find module|can(not|'t) open|Permission denied|Failed to spawn|Is a directory/i.test(
      stderr,
    ));

export const atLaunch = (hook: Hook, { argument }: Launch): Place =>
  argument === undefined ? atField(hook, "command") : atField(hook, "args", argument);

/** Makes the command name this workspace file in a way that survives a `cd` and a space. */
function pointAt(title: string, hook: Hook, { word, argument }: Launch, path: string): Remedy | undefined {
  if (!/^[\p{L}\p{N}_ ./~+@-]+$/u.test(path) || path.startsWith("/")) return undefined;
  const { pluginRoot } = hook.settings;
  const [root, rest] =
    pluginRoot !== undefined && path.startsWith(`${pluginRoot}/`)
      ? ["CLAUDE_PLUGIN_ROOT", path.slice(pluginRoot.length)]
      : path.startsWith("~/")
        ? ["HOME", path.slice(1)]
        : ["CLAUDE_PROJECT_DIR", `/${path}`];
  if (hook.commandLine)
    return rewrite(title, hook.commandLine, {
      ...word,
      text: rest.includes(" ") ? `"$${root}${rest}"` : `"$${root}"${rest}`,
    });
  if (root === "HOME") return undefined;
  const { args } = hook.handler;
  const text = `\${${root}}${rest}`;
  return setFields(
    title,
    hook,
    argument !== undefined && Array.isArray(args) ? { args: args.with(argument, text) } : { command: text },
  );
}

const unquotedPlaceholder: HookCheck = (hook) => {
  const { commandLine, workspace } = hook;
  const bare = commandLine?.outline.expansions.filter(({ name, splits }) => PLACEHOLDER.test(name) && splits) ?? [];
  const [first] = bare;
  if (!commandLine || !first) return [];
  const quotes = bare
    .filter(({ operator }) => !operator)
    .map((span) => ({ ...span, text: `"${written(commandLine, span)}"` }));
  const root = first.name === "CLAUDE_PROJECT_DIR" ? "" : (hook.settings.pluginRoot ?? "");
  return [
    {
      rule: "unquoted-placeholder",
      severity: "warning",
      ...inSource(commandLine, first.start),
      title: `${quote(`$${first.name}`)} is not in quotes`,
      consequence: `Where that folder's path has a space, the shell cuts it in two, so ${whenItFails(hook)}.`,
      demo: /^[~/]/.test(root) ? undefined : () => inProject(workspace, eventFor(hook), "my project"),
      symptom: (process, run) =>
        /\s/.test(machinePath(root, workspace.environment.projectDir)) && cannotStart(process, run),
      fix: quotes.length === bare.length ? rewrite("Put it in quotes", commandLine, ...quotes) : undefined,
    },
  ];
};

function relativePath(hook: Hook, launch: Launch): Draft {
  const { projectDir } = hook.workspace.environment;
  const locksOut = launch.interpreter?.value.includes("python") && hook.spec.answers.block.outcome === "blocked";
  return {
    rule: "relative-script-path",
    severity: hook.spec.atStartUp ? "hint" : "warning",
    ...atLaunch(hook, launch),
    title: `${quote(launch.word.value)} is a relative path`,
    consequence: `Hooks run in Claude's working folder. After a \`cd\` the script is not found, so ${locksOut ? "Python exits 2 and blocks every time, even the `cd` back" : whenItFails(hook)}.`,
    demo: () => afterCd(hook.workspace, eventFor(hook)),
    symptom: (process, run) => run.step.payload.cwd !== projectDir && cannotStart(process, run),
    fix:
      hook.settings.layer === "user" && !own(hook.workspace.files, launch.path)
        ? undefined
        : pointAt("Start from the project folder", hook, launch, launch.path),
  };
}

function backslashes(hook: Hook, launch: Launch): Draft {
  return {
    rule: "backslashes-in-path",
    severity: "error",
    ...atLaunch(hook, launch),
    title: `The path ${quote(launch.word.value)} has backslashes`,
    consequence: `Only Windows takes them for folder separators, and a shell drops them even there. The script is not found, so ${whenItFails(hook)}.`,
    symptom: cannotStart,
    fix: /^\w:/.test(launch.word.value) ? undefined : pointAt("Use forward slashes", hook, launch, launch.path),
  };
}

function overQuoted(hook: Hook, launch: Launch): Draft {
  return {
    rule: "quotes-keep-the-path-from-expanding",
    severity: "error",
    ...atLaunch(hook, launch),
    title: launch.word.value.startsWith("~")
      ? "In quotes, `~` is not the home folder"
      : "In single quotes, a variable is not expanded",
    consequence: `The shell looks for a folder with that very name, so ${whenItFails(hook)}.`,
    symptom: cannotStart,
    fix: pointAt("Quote it properly", hook, launch, launch.path),
  };
}

function missingScript(hook: Hook, launch: Launch): Draft {
  const [only, another] = Object.keys(hook.workspace.files).filter((path) => baseName(path) === baseName(launch.path));
  const exitsTwo = launch.interpreter?.value.includes("python") && hook.spec.answers.block.outcome === "blocked";
  const elsewhere = launch.path.startsWith("/") && !launch.path.startsWith(HOME);
  return {
    rule: "missing-script",
    severity: elsewhere ? "warning" : "error",
    ...atLaunch(hook, launch),
    title: `The script ${quote(launch.path)} is not here`,
    consequence: `If it is on your machine, import it. Otherwise ${exitsTwo ? "Python exits 2, which blocks every time" : whenItFails(hook)}.`,
    symptom: cannotStart,
    fix: only && !another ? asChoice(pointAt(`Use ${only}`, hook, launch, only)) : undefined,
  };
}

function personalPath(hook: Hook, launch: Launch): Draft {
  const isShared = hook.settings.layer !== "user" && hook.settings.layer !== "local";
  return {
    rule: "path-not-portable",
    severity: isShared ? "warning" : "hint",
    ...atLaunch(hook, launch),
    title: `${quote(launch.word.value)} is on one person's machine`,
    consequence: `Under any other user name or folder the script is not found, so ${whenItFails(hook)}.`,
    demo() {
      const { scenario, environment } = inProject(hook.workspace, eventFor(hook), "checkout");
      return { scenario, environment: { ...environment, otherHome: "" } };
    },
    symptom: cannotStart,
    fix: pointAt(
      `Start from the ${launch.path.startsWith("~/") ? "home" : "project"} folder`,
      hook,
      launch,
      launch.path,
    ),
  };
}

const scriptPaths: HookCheck = (hook) =>
  hook.launches.flatMap((launch) => {
    const { word, path, afterCd: folder } = launch;
    if (/^['"]~|^'\$/.test(hook.commandLine?.text.slice(word.start) ?? "")) return [overQuoted(hook, launch)];
    if (word.value.includes("\\")) return [backslashes(hook, launch)];
    const isRelative = !/^[$~/]/.test(word.value);
    if (isRelative && folder !== undefined && folder !== "${CLAUDE_PROJECT_DIR}") return [];
    const isOptional = hook.commandLine?.outline.commands.some(({ program }) => /^(\[\[?|test)$/.test(program));
    const isMissing = !own(hook.workspace.files, path) && !isOptional;
    return [
      ...(isMissing ? [missingScript(hook, launch)] : []),
      ...(!isMissing && /^\/(Users|home)\//.test(word.value) ? [personalPath(hook, launch)] : []),
      ...(isRelative && folder === undefined ? [relativePath(hook, launch)] : []),
    ];
  });

const pluginRootOutsidePlugin: HookCheck = (hook) => {
  const { command, args } = hook.handler;
  if (hook.settings.pluginRoot !== undefined || hook.settings.layer === "skill") return [];
  if (![command, args].flat().some((text) => /\$(\{CLAUDE_PLUGIN_ROOT\}|CLAUDE_PLUGIN_ROOT\b)/.test(String(text))))
    return [];
  return [
    {
      rule: "plugin-root-outside-plugin",
      severity: "error",
      ...atField(hook, "command"),
      title: "`CLAUDE_PLUGIN_ROOT` is set only for a plugin's hooks",
      consequence:
        "Here it is empty, so a path built on it starts at `/`. Use `$CLAUDE_PROJECT_DIR`, or load these hooks as a plugin.",
      symptom: cannotStart,
    },
  ];
};

export const PATH_CHECKS = [unquotedPlaceholder, scriptPaths, pluginRootOutsidePlugin];
