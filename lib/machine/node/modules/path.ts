import posix from "path-browserify";
import { wrongType, type Runtime } from "../runtime";
import { type PathFlavour, WINDOWS_PATH } from "./windows-path";

const TAKE_PATHS = ["normalize", "isAbsolute", "join", "dirname", "extname", "parse", "basename"] as const;

function checked(paths: unknown[], name: (index: number) => string): string[] {
  for (const [index, path] of paths.entries())
    if (typeof path !== "string") throw wrongType(name(index), "string", path);
  return paths as string[];
}

function createFlavour(flavour: PathFlavour, cwd: () => string): object {
  const resolve = (...paths: unknown[]): string =>
    flavour.resolve(cwd(), ...checked(paths, (index) => `paths[${index}]`));
  const path: Record<string, unknown> = {
    sep: flavour.sep,
    delimiter: flavour.delimiter,
    format: flavour.format,
    resolve,
    relative: (from: unknown, to: unknown) => flavour.relative(resolve(from), resolve(to)),
    toNamespacedPath: (text: string) => text,
  };
  for (const name of TAKE_PATHS) {
    path[name] = (...paths: unknown[]) => {
      // Only `join` takes many, so the others can be handed to `map`.
      checked(name === "join" ? paths : [paths[0]], () => "path");
      return Reflect.apply(flavour[name], flavour, paths) as unknown;
    };
  }
  return path;
}

/** The platform's own flavour, unless one is named. */
export function createPath(
  runtime: Runtime,
  name: "posix" | "win32" = runtime.platform.hasDrives ? "win32" : "posix",
): object {
  const flavours = {
    posix: createFlavour(posix, () => runtime.cwd),
    win32: createFlavour(WINDOWS_PATH, () => runtime.shown(runtime.cwd)),
  };
  for (const flavour of Object.values(flavours)) Object.assign(flavour, flavours);
  return flavours[name];
}
