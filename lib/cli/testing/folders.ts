import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { install } from "@/lib/check/tests/testing/install";

/** A folder for one test, from `{ path: text }` or a workspace's files. */
export function folderWith(contents = {}) {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "hookline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = Object.entries(contents).map(([path, file]) => [
    path,
    typeof file === "string" ? { text: file } : file,
  ]);
  return install({ files: Object.fromEntries(files) }, folder);
}

export function homeWith(contents = {}) {
  const home = folderWith(contents);
  vi.stubEnv("HOME", home);
  vi.stubEnv("CLAUDE_CONFIG_DIR", "");
  onTestFinished(() => vi.unstubAllEnvs());
  return home;
}
