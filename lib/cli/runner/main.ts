import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Suite } from "@/lib/check/tests/export-script";
import { runExportedTest } from "./run-test";

function refuse(message: string): void {
  console.error(message);
  process.exitCode = 2;
}

/** The entry point of an exported script. */
export async function main({ settingsFiles, environment, tests }: Suite): Promise<void> {
  const project = resolve(process.argv[2] ?? ".");
  const locate = (file: string): string =>
    file.startsWith("~/") ? join(homedir(), file.slice(2)) : resolve(project, file);
  const missing = settingsFiles.filter((file) => !existsSync(locate(file)));
  if (process.platform === "win32") return refuse("These tests need /bin/sh. On Windows, run them in WSL.");
  if (missing.length > 0 && missing.length === settingsFiles.length) {
    return refuse(
      `${missing.map(locate).join(", ")}: not found. Install the hooks, then run this in the project's folder or name that folder.`,
    );
  }
  for (const file of missing) console.log(`note  ${locate(file)} is not there, so its hooks do not run`);

  const present = settingsFiles.filter((file) => !missing.includes(file));
  const files = Object.fromEntries(present.map((file) => [file, { text: readFileSync(locate(file), "utf8") }]));
  const counts = { ok: 0, FAIL: 0, skip: 0 };
  for (const test of tests) {
    const scratch = mkdtempSync(join(realpathSync(tmpdir()), "hook-test-"));
    try {
      const { status, notes } = await runExportedTest(
        test,
        { ...EMPTY_WORKSPACE, files, environment },
        project,
        scratch,
      );
      counts[status]++;
      console.log([status.padEnd(6) + test.name, ...notes].join("\n        "));
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
  console.log(`\n${counts.ok} passed, ${counts.FAIL} failed, ${counts.skip} skipped`);
  process.exitCode = counts.FAIL > 0 ? 1 : 0;
}
