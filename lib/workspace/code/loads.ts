import { folderOf, normalisePath } from "@/lib/machine/paths";
import type { Language } from "./language";
import type { ScriptOutline } from "./outline";
import { around, type Node, type Span } from "./tree";

/** A module that a script imports. */
export interface Load extends Span {
  /** As written, as in `./rules.js` or `lib.rules`. */
  name: string;
  /** The workspace paths where it may be, in the order in which they are tried. None for a package of Node's. */
  candidates: string[];
  /** The script fails unless one of them exists. Otherwise it may be an installed package, or a name in one. */
  isRequired: boolean;
}

const ENDINGS = [".js", ".json", ".ts", ".tsx", ".mjs", ".cjs", ".mts", ".cts"];
const STARTS_PROGRAM = /(^|\.)(exec(File)?(Sync)?|spawn(Sync)?|system|popen|\$)$|^execa/;
const TALKS = /^(print|console\.\w+|re\.\w+)$|(\.write|exit|Error|\.(includes|starts[wW]ith|ends[wW]ith))$/;

function nodeLoads(folder: string, { start, end, text: name }: Node): Load[] {
  if (!/^\.\.?(\/|$)/.test(name)) return [{ start, end, name, candidates: [], isRequired: false }];
  const path = folder + name;
  const candidates = [
    path,
    // TypeScript imports a file by the name that it would have once compiled.
    path.replace(/\.([cm]?)js$/, ".$1ts"),
    ...ENDINGS.map((ending) => path + ending),
    ...ENDINGS.map((ending) => `${path}/index${ending}`),
  ];
  return [{ start, end, name, candidates: [...new Set(candidates.map(normalisePath))], isRequired: true }];
}

/** `from a.b import c` loads `a`, then `a.b`, and `a.b.c` if that is a module. */
function pythonLoads(folder: string, { start, end, text, parts }: Node): Load[] {
  const dots = /^\.*/.exec(text)?.[0] ?? "";
  const base = folder + "../".repeat(Math.max(dots.length - 1, 0));
  const steps = text.slice(dots.length).split(".").filter(Boolean);
  const modules = [
    ...steps.map((_, index) => steps.slice(0, index + 1)),
    ...parts.map((name) => [...steps, name.text]),
  ];
  return modules.map((module) => ({
    start,
    end,
    name: dots + module.join("."),
    candidates: ["/__init__.py", ".py"].map((ending) => normalisePath(base + module.join("/") + ending)),
    isRequired: dots !== "" && module.length === steps.length,
  }));
}

/** What the Python or JavaScript file at this workspace path imports. It needs no other file to be at hand. */
export function loadsOf(path: string, language: Language, { imports }: ScriptOutline): Load[] {
  return imports.flatMap((node) => (language === "python" ? pythonLoads : nodeLoads)(folderOf(path), node));
}

export const loadedPath = ({ candidates }: Load, files: object): string | undefined =>
  candidates.find((path) => Object.hasOwn(files, path));

/** The strings that may be a program's name or a command line, in a script that starts programs at all. */
export function commandsOf({ calls, imports, strings }: ScriptOutline): string[] {
  const startsPrograms =
    imports.some(({ text }) => /^(subprocess|(node:)?child_process)$/.test(text)) ||
    calls.some(({ text }) => STARTS_PROGRAM.test(text));
  const isCommand = (string: Node): boolean => {
    const { parent } = string;
    const comesFirst = parent?.kind === "list" ? parent.parts[0] === string : parent?.parts[1] === string;
    const mayRun = comesFirst && ["list", "call", "assignment"].includes(parent?.kind ?? "");
    return mayRun && !TALKS.test(around(string, "call")[0]?.text ?? "");
  };
  return startsPrograms ? strings.filter(isCommand).map(({ text }) => text) : [];
}
