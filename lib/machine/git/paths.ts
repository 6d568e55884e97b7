import { resolvePath } from "../paths";
import { relativePath } from "../programs/files/names";
import { toByteString } from "../programs/lines";
import { Failure, Unreproduced } from "../programs/options";
import { wildcard } from "../programs/wildcard";
import type { Repository } from "./repository";

export type PathFilter = (path: string) => boolean;

export function emptyPathspec(): Failure {
  return new Failure("empty string is not a valid pathspec. please use . instead if you meant to match all paths");
}

export function repositoryPath({ root, process }: Repository, name: string, cwd = process.cwd): string {
  const path = resolvePath(cwd, name);
  if (!`${path}/`.startsWith(`${root}/`)) throw new Failure(`${name}: '${name}' is outside repository at '${root}'`);
  return path.slice(root.length + 1);
}

/** git's pathspecs. None at all selects everything. */
export function pathFilter(repository: Repository, specs: string[]): PathFilter {
  const filters = specs.map((spec) => {
    if (spec === "") throw emptyPathspec();
    const [, magic = "", name = ""] = /^(:(?:\([\w,]*\)|[!^/]*))?(.*)$/s.exec(spec) ?? [];
    if (/icase|attr/.test(magic)) throw new Unreproduced(`the pathspec ${spec}`);
    const base = repositoryPath(repository, name, /top|\//.test(magic) ? repository.root : undefined);
    const glob =
      /[*?[]/.test(base) && !magic.includes("literal")
        ? wildcard(base, { folders: magic.includes("glob") })
        : undefined;
    const matches: PathFilter = (path) =>
      base === "" || `${path}/`.startsWith(`${base}/`) || (glob?.test(path) ?? false);
    return { excludes: /exclude|[!^]/.test(magic), matches };
  });
  const wanted = filters.filter(({ excludes }) => !excludes);
  return (path) =>
    (wanted.length === 0 || wanted.some(({ matches }) => matches(path))) &&
    !filters.some(({ excludes, matches }) => excludes && matches(path));
}

/** A path as git prints it from the working folder. */
export function fromWorkingFolder({ prefix }: Repository, path: string): string {
  return relativePath(prefix, path) + (path.endsWith("/") ? "/" : "");
}

/** git quotes a path with odd characters, and scripts that read its output trip over that. */
export function quotePath(repository: Repository, path: string, alsoForSpaces = false): string {
  if (!/[^ -~]|["\\]/.test(path)) return alsoForSpaces && path.includes(" ") ? `"${path}"` : path;
  const escaped = JSON.stringify(path).slice(1, -1);
  const octal = (text: string): string =>
    [...toByteString(text)].map((byte) => `\\${byte.charCodeAt(0).toString(8)}`).join("");
  const quoted = /^(false|off|no|0)$/.test(repository.setting("core.quotepath") ?? "")
    ? escaped
    : escaped.replace(/[^ -~]+/g, octal);
  return quoted === path && !(alsoForSpaces && path.includes(" ")) ? path : `"${quoted}"`;
}
