import { own } from "@/lib/claude/protocol/json";
import { hookSources } from "@/lib/claude/settings/sources";
import type { Workspace } from "@/lib/workspace/format";
import { baseName } from "@/lib/machine/paths";
import { spanOf } from "../code/source";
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

const uvInterpreter: HookCheck = ({ sources, launches }) =>
  sources.flatMap((source): Draft[] => {
    const match = source.language === "python" && /sys\.executable(?=, *["']-m["'])/.exec(source.code);
    const byUv = launches.some(
      ({ path, interpreter }) =>
        path === source.file && (interpreter ? interpreter.value === "uv" : /^#!.*\buv\b/.test(source.text)),
    );
    if (!match || !byUv) return [];
    const module = /^, *["']-m["'], *["']([\w-]+)/.exec(source.code.slice(spanOf(match).end));
    const declared = /^# \/\/\/ script[^]*?^# \/\/\//m.exec(source.text)?.[0];
    if (
      !module?.[1] ||
      /^(unittest|json|py_compile|compileall|venv)$/.test(module[1]) ||
      declared?.includes(`"${module[1]}`)
    )
      return [];
    if (declared === undefined && !/--script|--no-project/.test(source.text)) return [];
    return [
      {
        rule: "sys-executable-under-uv",
        severity: "warning",
        ...inSource(source, match.index),
        title: "Under `uv run`, `sys.executable` is the script's own throwaway Python",
        consequence: `It has neither \`${module[1]}\` nor the project's packages, so the check fails whatever the code is like. Run the project's own command.`,
        symptom: ({ stdout, stderr }) => /No module named/.test(stdout + stderr),
      },
    ];
  });

const commonJsInModule: HookCheck = (hook) =>
  hook.launches.flatMap((launch): Draft[] => {
    const { workspace } = hook;
    const source = hook.sources.find(({ file, language }) => file === launch.path && language === "javascript");
    const use = source && /(?<![.\w])(require\(|module\.exports|__dirname\b)/.exec(source.code);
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
    if (!isModule || /createRequire|(const|let|var) (require|__dirname)\b/.test(source.code)) return [];
    const renamed = source.file.replace(/\.m?js$/, ".cjs");
    const hasNamesake = (): boolean =>
      Object.keys(workspace.files).some((path) => path !== source.file && baseName(path) === baseName(source.file));
    const canRename = !hasNamesake() && !/^\s*(import|export)\b/m.test(source.code) && !own(workspace.files, renamed);
    return [
      {
        rule: "commonjs-in-es-module",
        severity: "error",
        ...inSource(source, use.index),
        title: `Node runs this file as an ES module, where \`${use[0].replace("(", "")}\` does not exist`,
        consequence: `${source.file.endsWith(".mjs") ? "Its `.mjs` ending" : '`"type": "module"` in package.json'} decides that. The script crashes at this line every time.`,
        symptom: ({ stderr }) => /is not defined/.test(stderr),
        fix: canRename
          ? { title: "Rename it to .cjs", apply: () => renameScript(workspace, source.file, renamed) }
          : undefined,
      },
    ];
  });

export const RUNTIME_CHECKS = [uvInterpreter, commonJsInModule];
