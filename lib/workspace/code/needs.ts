import type { PathRoots } from "@/lib/claude/settings/scripts";
import { folderOf, normalisePath } from "@/lib/machine/paths";
import type { Language } from "./language";
import { loadedPath, loadsOf, type Load } from "./loads";
import { blanked, type ScriptOutline } from "./outline";
import { shellNeeds, type Need } from "./shell-loads";
import { around, holds } from "./tree";

export type { Need };

export interface Script {
  file: string;
  text: string;
  language: Language;
  script: ScriptOutline;
}

/** Names that people give to modules of their own, and not to packages. */
const OWN_MODULE = /(^|_)(utils?|common|helpers?|lib|shared)$/;
/** As in `Path(__file__).parent / "rules.json"` and `join(__dirname, "rules.json")`. */
const DATA_BESIDE =
  /(?:__file__\)(?:\.resolve\(\))?\.parent *\/|dirname\(__file__\),|__dirname,) *["']([\w./-]+\.\w+)["']/g;
/** The outline of JavaScript has no `try`. */
const OPEN_TRY = /\btry\s*\{(?![^]*\b(catch|finally)\b)/;
const COPES_OR_WRITES = /exists|is_?file|FileNotFound|ENOENT|write|append|dump\(/i;
/** What installers and people keep outside a repository. */
const PRIVATE_FILE = /(^|\/)(\.env|\.?venv\/|node_modules\/)|^~\/(?!\.claude\/)|^\//;

function isInPackageOfOwn({ name }: Load, folder: string, paths: string[]): boolean {
  const parent = name.split(".").slice(0, -1).join("/");
  return parent !== "" && paths.some((path) => path.startsWith(`${folder}${parent}/`));
}

function importNeeds({ file, text, language, script }: Script, files: object): Need[] {
  const paths = Object.keys(files);
  const isMissing = (load: Load): boolean => {
    const statement = script.imports.find((node) => holds(node, load.start));
    if (!statement || around(statement, "try").length > 0 || loadedPath(load, files)) return false;
    if (language !== "python")
      return load.isRequired && !OPEN_TRY.test(text.slice(Math.max(load.start - 500, 0), load.start));
    // The script may have added any folder to `sys.path`, and a folder is a package even without `__init__.py`.
    const tail = `/${load.name.replace(/^\.+/, "").replaceAll(".", "/")}`;
    if (load.name !== statement.text || paths.some((path) => `/${path}`.replace(/\.py$/, "/").includes(`${tail}/`)))
      return false;
    const isOwn = OWN_MODULE.test(load.name.split(".")[0] ?? "") || isInPackageOfOwn(load, folderOf(file), paths);
    return load.isRequired || isOwn;
  };
  return loadsOf(file, language, script)
    .filter(isMissing)
    .map(({ start, end, candidates }) => {
      const path = candidates.find((each) => /(?<!__init__)\.\w+$/.test(each)) ?? "";
      return { start, end, path, verb: "import" };
    });
}

function dataNeeds({ file, text, script }: Script): Need[] {
  const code = blanked(text, script.comments);
  if (COPES_OR_WRITES.test(code.replace(/std(out|err)\.write/g, ""))) return [];
  return Array.from(code.matchAll(DATA_BESIDE), ({ index, 0: all, 1: name }) => ({
    start: index,
    end: index + all.length,
    path: normalisePath(folderOf(file) + name),
    verb: "open",
  }));
}

/** What a script sources, imports or opens that is not among `files`. */
export function unmetNeeds(script: Script, files: object, roots: PathRoots): Need[] {
  const needs =
    script.language === "shell"
      ? shellNeeds(script.file, script.text, roots)
      : [...importNeeds(script, files), ...dataNeeds(script)];
  const isFolder = (path: string): boolean => Object.keys(files).some((each) => each.startsWith(`${path}/`));
  return needs.filter(({ path }) => !Object.hasOwn(files, path) && !isFolder(path) && !PRIVATE_FILE.test(path));
}
