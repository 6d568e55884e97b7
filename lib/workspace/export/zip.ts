import type { ExportFile } from "./bundle";
import type { ExportPlan } from "./plan";
import { folderOf } from "@/lib/machine/paths";

const UNIX = 3;
const REGULAR_FILE = 0o100000;
const FILES_AT_A_TIME = 20;

/** A file's name in the ZIP, which is unpacked in the target's folder. Files from elsewhere get a folder that says so. */
function zipName(path: string, { merged, target }: ExportPlan): string {
  const base = { user: "~/", managed: folderOf(merged.path) }[target.layer as string];
  if (base !== undefined && path.startsWith(base)) return path.slice(base.length);
  if (path.startsWith("~/")) return `move-to-home/${path.slice(2)}`;
  if (path.startsWith("/")) return `move-to-root${path}`;
  return base === undefined ? path : `move-to-project/${path}`;
}

/** Unpacking cannot compare, so what would overwrite a file known to be the user's is set beside it, or left out. */
function filesToPack(plan: ExportPlan, replaceScripts: boolean): ExportFile[] {
  const { merged, scripts, record, clashes, existing, isAgainstImport } = plan;
  const doubted = replaceScripts || isAgainstImport ? [] : clashes.filter(({ state }) => state !== "same");
  const theirs = new Set(doubted.map(({ path }) => path));
  // Where these hooks are installed already, so may be a record with other people's tests in it.
  if (record && doubted.length > 0) theirs.add(record.path);
  return [merged, ...scripts, ...(record ? [record] : [])]
    .filter(({ onlyIfMissing }) => !onlyIfMissing || existing === "")
    .map((file) => (theirs.has(file.path) ? { ...file, path: `${file.path}.new` } : file));
}

export async function zipOf(plan: ExportPlan, { replaceScripts = false } = {}): Promise<Uint8Array> {
  const { Zip, ZipDeflate, strToU8 } = await import("fflate");
  const chunks: BlobPart[] = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk as BlobPart));
  for (const [index, { path, text, executable }] of filesToPack(plan, replaceScripts).entries()) {
    const attrs = (REGULAR_FILE | (executable ? 0o755 : 0o644)) * 2 ** 16;
    const entry = Object.assign(new ZipDeflate(zipName(path, plan)), { os: UNIX, attrs });
    zip.add(entry);
    entry.push(strToU8(text), true);
    if (index % FILES_AT_A_TIME === FILES_AT_A_TIME - 1) await new Promise((resume) => setTimeout(resume));
  }
  zip.end();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
