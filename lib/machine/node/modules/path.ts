import posix from "path-browserify";
import { wrongType, type Runtime } from "../runtime";

const TAKE_PATHS = ["normalize", "isAbsolute", "join", "dirname", "extname", "parse", "basename"] as const;

function checked(paths: unknown[], name: (index: number) => string): string[] {
  for (const [index, path] of paths.entries())
    if (typeof path !== "string") throw wrongType(name(index), "string", path);
  return paths as string[];
}

export function createPath(runtime: Runtime): object {
  const resolve = (...paths: unknown[]): string =>
    posix.resolve(runtime.cwd, ...checked(paths, (index) => `paths[${index}]`));
  const path: Record<string, unknown> = {
    sep: "/",
    delimiter: ":",
    format: posix.format,
    resolve,
    relative: (from: unknown, to: unknown) => posix.relative(resolve(from), resolve(to)),
    toNamespacedPath: (text: string) => text,
  };
  for (const name of TAKE_PATHS) {
    path[name] = (...paths: unknown[]) => {
      // Only `join` takes many, so the others can be handed to `map`.
      checked(name === "join" ? paths : [paths[0]], () => "path");
      return Reflect.apply(posix[name], posix, paths) as unknown;
    };
  }
  return Object.assign(path, { posix: path });
}
