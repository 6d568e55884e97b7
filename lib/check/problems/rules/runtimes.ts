import { own } from "@/lib/claude/protocol/json";
import { hookSources } from "@/lib/claude/settings/sources";
import type { Workspace } from "@/lib/workspace/format";
import { baseName } from "@/lib/machine/paths";
import { dottedName, type Node } from "@/lib/workspace/code/tree";
import { LONGEST_OUTLINED } from "@/lib/workspace/code/outline";
import type { Source } from "../code/source";
import { inSource, type Draft, type HookCheck } from "../draft";

/** Moves a script within its folder, for every hook that names it. */
function renameScript(workspace: Workspace, from: string, to: string): Workspace {
  const settings = new Set(hookSources(workspace).map(({ file }) => file));
  const rename = (text: string): string =>
    text.replace(/[^\s"'/\\]+/g, (name) => (name === baseName(from) ? baseName(to) : name));
  const files = Object.entries(workspace.files).map(([path, file]) => [
    path === from ? to : path,
    settings.has(path) ? { ...file, text: rename(file.text) } : file,
  ]);
  return { ...workspace, files: Object.fromEntries(files) };
}

/** The first `sys.executable, "-m", module` in a list. */
function moduleRun({ script }: Source): [python: Node, module: string] | undefined {
  const [python, , module] =
    script.nodes.find(
      ({ kind, parts }) => kind === "list" && dottedName(parts[0]) === "sys.executable" && parts[1]?.text === "-m",
    )?.parts ?? [];
  return python && module?.kind === "string" ? [python, module.text.replace(/\..*/, "")] : undefined;
}

/** The first use of what only CommonJS has, unless the script makes its own. */
function commonJsUse({ script }: Source): { name: string; start: number } | undefined {
  const declared = new Set(script.assignments.map(({ parts }) => dottedName(parts[0])));
  const nameOf = (node: Node): string => (node.kind === "call" ? node.text : dottedName(node));
  const use = script.nodes.find((node) =>
    node.kind === "call"
      ? node.text === "require" && !declared.has("require")
      : nameOf(node) === "module.exports" || (nameOf(node) === "__dirname" && !declared.has("__dirname")),
  );
  return use && { name: nameOf(use), start: use.start };
}

const uvInterpreter: HookCheck = ({ sources, launches }) =>
  sources.flatMap((source): Draft[] => {
    const [python, module] = moduleRun(source) ?? [];
    const byUv = launches.some(
      ({ path, interpreter }) =>
        path === source.file && (interpreter ? interpreter.value === "uv" : /^#!.*\buv\b/.test(source.text)),
    );
    if (!python || !module || !byUv) return [];
    const declared = /^# \/\/\/ script[^]*?^# \/\/\//m.exec(source.text)?.[0];
    if (/^(unittest|json|py_compile|compileall|venv)$/.test(module) || declared?.includes(`"${module}`)) return [];
    if (declared === undefined && !/--script|--no-project/.test(source.text)) return [];
    return [
      {
        rule: "sys-executable-under-uv",
        severity: "warning",
        ...inSource(source, python.start),
        title: "Under `uv run`, `sys.executable` is the script's own throwaway Python",
        consequence: `It has neither \`${module}\` nor the project's packages, so the check fails whatever the code is like. Run the project's own command.`,
        symptom: ({ stdout, stderr }) => /No module named/.test(stdout + stderr),
      },
    ];
  });

const commonJsInModule: HookCheck = (hook) =>
  hook.launches.flatMap((launch): Draft[] => {
    const { workspace } = hook;
    const source = hook.sources.find(({ file, language }) => file === launch.path && language === "javascript");
    const use = source && commonJsUse(source);
    if (
      !use ||
      !/\.m?js$/.test(source.file) ||
      /bun|tsx/.test(launch.interpreter?.value ?? source.text.split("\n", 1)[0] ?? "")
    )
      return [];
    const folders = source.file.split("/").map((_, depth, parts) =>
      parts
        .slice(0, depth)
        .map((part) => `${part}/`)
        .join(""),
    );
    const manifest = folders.map((folder) => own(workspace.files, `${folder}package.json`)).findLast(Boolean);
    const isModule = source.file.endsWith(".mjs") || /"type"\s*:\s*"module"/.test(manifest?.text ?? "");
    if (!isModule) return [];
    const renamed = source.file.replace(/\.m?js$/, ".cjs");
    const hasNamesake = (): boolean =>
      Object.keys(workspace.files).some((path) => path !== source.file && baseName(path) === baseName(source.file));
    const canRename = !hasNamesake() && !/^\s*(import|export)\b/m.test(source.bare) && !own(workspace.files, renamed);
    return [
      {
        rule: "commonjs-in-es-module",
        severity: "error",
        ...inSource(source, use.start),
        title: `Node runs this file as an ES module, where \`${use.name}\` does not exist`,
        consequence: `${source.file.endsWith(".mjs") ? "Its `.mjs` ending" : '`"type": "module"` in package.json'} decides that. The script crashes at this line every time.`,
        symptom: ({ stderr }) => /is not defined/.test(stderr),
        fix: canRename
          ? { title: "Rename it to .cjs", apply: () => renameScript(workspace, source.file, renamed) }
          : undefined,
      },
    ];
  });

const unreadScripts: HookCheck = ({ sources }) =>
  sources
    .filter(({ language, script }) => (language === "python" || language === "javascript") && !script.isRead)
    .map((source) => ({
      rule: "script-too-large-to-check",
      severity: "hint",
      ...inSource(source, 0),
      title: "This script's code was not checked",
      consequence: `It has more than ${LONGEST_OUTLINED.toLocaleString("en")} characters, or is nested too deeply to read. Problems that show in a run are still listed.`,
    }));

export const RUNTIME_CHECKS = [unreadScripts, uvInterpreter, commonJsInModule];
