import { parentFolder, resolvePath } from "../../paths";
import type { FileSystem } from "@/lib/machine/types";
import type { Format } from "./parse";

const NODE_EXTENSIONS = [".js", ".json"];
const ALL_EXTENSIONS = [".ts", ".tsx", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json"];

/** "exact" is how Node imports, "require" is how it requires, and "lenient" is how bun and tsx do both. */
export type Search = "exact" | "require" | "lenient";

export const isPath = (specifier: string): boolean => /^(\.\.?(\/|$)|\/)/.test(specifier);

function foldersUpFrom(folder: string): string[] {
  return folder === "/" ? [folder] : [folder, ...foldersUpFrom(parentFolder(folder))];
}

function readPackage(fs: FileSystem, folder: string): { type?: unknown; main?: unknown } | undefined {
  const path = resolvePath(folder, "package.json");
  if (fs.stat(path)?.kind !== "file") return undefined;
  const text = fs.readText(path).replace(/^\uFEFF/, "");
  try {
    return Object(JSON.parse(text)) as object;
  } catch (error) {
    throw new SyntaxError(`Error parsing ${path}: ${(error as Error).message}`);
  }
}

function findFile(fs: FileSystem, path: string, search: Search): string | undefined {
  const candidates = [path];
  if (search !== "exact") {
    const extensions = search === "lenient" ? ALL_EXTENSIONS : NODE_EXTENSIONS;
    const main = readPackage(fs, path)?.main;
    const stems = [path, ...(typeof main === "string" ? [resolvePath(path, main)] : []), `${path}/index`];
    candidates.push(...stems.flatMap((stem) => [stem, ...extensions.map((extension) => stem + extension)]));
    if (search === "lenient") candidates.push(path.replace(/js$/, "ts"));
  }
  const found = candidates.find((candidate) => fs.stat(candidate)?.kind === "file");
  return found && fs.realPath(found);
}

export function findModule(fs: FileSystem, specifier: string, folder: string, search: Search): string | undefined {
  if (isPath(specifier)) return findFile(fs, resolvePath(folder, specifier), search);
  for (const above of foldersUpFrom(folder)) {
    const found = findFile(
      fs,
      resolvePath(above, `node_modules/${specifier}`),
      search === "exact" ? "require" : search,
    );
    if (found) return found;
  }
  return undefined;
}

/** By the file's extension, or else the nearest package.json. Undefined when only the code can tell. */
export function declaredFormat(fs: FileSystem, file: string): Format | undefined {
  if (/\.m[jt]s$/.test(file)) return "module";
  if (/\.c[jt]s$/.test(file)) return "commonjs";
  for (const folder of foldersUpFrom(parentFolder(file))) {
    const manifest = readPackage(fs, folder);
    if (manifest) return manifest.type === "module" || manifest.type === "commonjs" ? manifest.type : undefined;
  }
  return undefined;
}
