import type { ExportFile } from "./bundle";
import type { ExportPlan } from "./plan";
import { folderOf } from "@/lib/machine/paths";

const UNIX = 3;
const REGULAR_FILE = 0o100000;

/** A file's name in the ZIP, which is unpacked in the target's folder. Files from elsewhere get a folder that says so. */
function zipName(path: string, { merged, target }: ExportPlan): string {
  const base = { user: "~/", managed: folderOf(merged.path) }[target.layer as string];
  if (base !== undefined && path.startsWith(base)) return path.slice(base.length);
  if (path.startsWith("~/")) return `move-to-home/${path.slice(2)}`;
  if (path.startsWith("/")) return `move-to-root${path}`;
  return base === undefined ? path : `move-to-project/${path}`;
}

/** Unpacking cannot compare, so what would overwrite a file known to be the user's is set beside it, or left out. */
function filesToPack({ merged, scripts, clashes, existing }: ExportPlan, replaceScripts: boolean): ExportFile[] {
  const theirs = new Set(clashes.filter(({ state }) => state !== "same" && !replaceScripts).map(({ path }) => path));
  return [merged, ...scripts]
    .filter(({ onlyIfMissing }) => !onlyIfMissing || existing === "")
    .map((file) => (theirs.has(file.path) ? { ...file, path: `${file.path}.new` } : file));
}

export async function zipOf(plan: ExportPlan, { replaceScripts = false } = {}): Promise<Uint8Array> {
  const { zipSync, strToU8 } = await import("fflate");
  const entries = filesToPack(plan, replaceScripts).map(({ path, text, executable }) => {
    const attrs = (REGULAR_FILE | (executable ? 0o755 : 0o644)) * 2 ** 16;
    return [zipName(path, plan), [strToU8(text), { os: UNIX, attrs }]];
  });
  return zipSync(Object.fromEntries(entries));
}
