import posix from "path-browserify";

export type PathFlavour = Omit<typeof posix, "posix" | "win32" | "matchesGlob" | "toNamespacedPath">;

const DEVICE = /^([a-z]:|[\\/]{2}[^\\/]+[\\/][^\\/]+)?/i;

const backslashed = (path: string): string => path.replaceAll("/", "\\");

/** The drive or share, and the rest with forward slashes. */
function split(path: string): [device: string, rest: string] {
  const device = DEVICE.exec(path)?.[0] ?? "";
  return [device, path.slice(device.length).replaceAll("\\", "/")];
}

function normalize(path: string): string {
  const [device, rest] = split(path);
  return backslashed(device + posix.normalize(rest));
}

/** The first path is the working folder. */
function resolve(...paths: string[]): string {
  const parts = paths.map(split);
  const device = parts.findLast(([each]) => each !== "")?.[0] ?? "";
  return backslashed(device + posix.resolve("/", ...parts.map(([, rest]) => rest)));
}

function relative(from: string, to: string): string {
  const [start = [], end = []] = [from, to].map((path) => path.split("\\").filter(Boolean));
  const differs = start.findIndex((name, at) => name.toLowerCase() !== end[at]?.toLowerCase());
  if (differs === 0) return to;
  const shared = differs === -1 ? start.length : differs;
  return [...start.slice(shared).fill(".."), ...end.slice(shared)].join("\\");
}

function dirname(path: string): string {
  const [device, rest] = split(path);
  const folder = posix.dirname(rest);
  return folder === "." && !rest.startsWith("./") ? device || "." : path.slice(0, device.length + folder.length);
}

function parse(path: string): ReturnType<typeof posix.parse> {
  const [device, rest] = split(path);
  const parts = posix.parse(rest);
  const start = (part: string): string => path.slice(0, device.length + part.length);
  return { ...parts, root: start(parts.root), dir: start(parts.dir) };
}

/** Node's `path.win32`, by way of its POSIX twin. */
export const WINDOWS_PATH: PathFlavour = {
  sep: "\\",
  delimiter: ";",
  normalize,
  resolve,
  relative,
  dirname,
  parse,
  join: (...paths) => normalize(paths.filter(Boolean).join("\\")),
  isAbsolute: (path) => split(path)[1].startsWith("/"),
  basename: (path, suffix) => posix.basename(split(path)[1], suffix),
  extname: (path) => posix.extname(split(path)[1]),
  format: (parts) => backslashed(posix.format(parts)),
};
