import { baseName, absolutePath, hasDrives, parentFolder, resolvePath } from "../../paths";
import { SystemError } from "../../fs/errors";
import type { FileSystem } from "../../types";
import { joinLines } from "../lines";
import { utility, type Call } from "../utility";

const MOST_LINKS = 40;

function printNames(call: Call, names: string[]): void {
  call.print(joinLines(names, call.has("z") ? "\0" : "\n"));
}

export function lastName(path: string): string {
  return /^\/+$/.test(path) ? "/" : baseName(path.replace(/\/+$/, ""));
}

export function folderName(path: string): string {
  return path.replace(/\/*[^/]*\/*$/, "") || (path.startsWith("/") ? "/" : ".");
}

/** Both paths are absolute and without `..`. */
export function relativePath(from: string, to: string): string {
  const [base = [], target = []] = [from, to].map((path) => path.split("/").filter(Boolean));
  let shared = 0;
  while (shared < base.length && base[shared] === target[shared]) shared++;
  return [...base.slice(shared).fill(".."), ...target.slice(shared)].join("/") || ".";
}

/** Git Bash's utilities part names at a backslash too. */
export function withSlashes({ process }: Call, path: string): string {
  return hasDrives(process.system.setup.environment) ? path.replaceAll("\\", "/") : path;
}

export const basename = utility(
  { options: "a|multiple s|suffix= z|zero", unreproduced: "", stopAtOperand: true },
  (call) => {
    const several = call.has("a", "s");
    const names = call.requireOperands(1, several ? Infinity : 2);
    const suffix = several ? call.value("s") : names[1];
    const strip = (name: string): string =>
      suffix && name !== suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name;
    printNames(
      call,
      (several ? names : names.slice(0, 1)).map((name) => strip(lastName(withSlashes(call, name)))),
    );
  },
);

export const dirname = utility({ options: "z|zero", unreproduced: "" }, (call) => {
  function folderAsSpelled(path: string): string {
    const folder = folderName(withSlashes(call, path));
    return folder === "." ? folder : path.slice(0, folder.length);
  }
  printNames(call, call.requireOperands(1).map(folderAsSpelled));
});

/** Resolves links one name at a time. `mayLack` says how much of the path need not exist. */
function canonical(fs: FileSystem, path: string, mayLack: "nothing" | "last" | "all"): string {
  if (path === "") throw new SystemError("ENOENT", path);
  const rest = path.split("/").filter(Boolean);
  let resolved = "/";
  let links = 0;
  for (let name = rest.shift(); name !== undefined; name = rest.shift()) {
    resolved = resolvePath(resolved, name);
    const stat = fs.stat(resolved, { followLinks: false });
    if (stat?.kind === "symlink") {
      if (++links > MOST_LINKS) throw new SystemError("ELOOP", path);
      rest.unshift(...absolutePath(parentFolder(resolved), fs.readLink(resolved)).split("/").filter(Boolean));
      resolved = "/";
    } else if (mayLack === "all") continue;
    else if (!stat && (mayLack === "nothing" || rest.length > 0)) throw new SystemError("ENOENT", path);
    else if (stat?.kind === "file" && rest.length > 0) throw new SystemError("ENOTDIR", path);
  }
  return resolved;
}

function resolve(call: Call, name: string): string {
  return canonical(call.fs, call.path(name), call.has("m") ? "all" : call.has("e") ? "nothing" : "last");
}

const CANONICAL_OPTIONS = "e|canonicalize-existing m|canonicalize-missing z|zero q|quiet";

export const realpath = utility(
  { options: `${CANONICAL_OPTIONS} s|strip|no-symlinks P|physical relative-to= relative-base=` },
  (call) => {
    const absolute = (name: string): string =>
      call.has("s") && name && call.stat(folderName(name))?.kind !== "file"
        ? resolvePath(call.process.cwd, name)
        : resolve(call, name);
    const [base, from = base] = [call.value("relative-base"), call.value("relative-to")].map((name) =>
      name === undefined ? name : absolute(name),
    );
    for (const name of call.requireOperands(1)) {
      call.attempt(call.has("q") ? null : name, () => {
        const path = absolute(name);
        const outside = base !== undefined && /^\.\.(\/|$)/.test(relativePath(base, path));
        printNames(call, [from === undefined || outside ? path : relativePath(from, path)]);
      });
    }
  },
);

export const readlink = utility({ options: `${CANONICAL_OPTIONS} f|canonicalize n|no-newline s|silent` }, (call) => {
  for (const name of call.requireOperands(1)) {
    call.attempt(null, () => {
      const path = call.has("f", "e", "m") ? resolve(call, name) : call.fs.readLink(call.path(name));
      if (call.has("n")) call.print(path);
      else printNames(call, [path]);
    });
  }
});
