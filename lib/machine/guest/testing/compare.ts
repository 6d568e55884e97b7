import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";

export const PAYLOAD = `${JSON.stringify({ tool_name: "Bash", tool_input: { command: "rm -rf büild ✓" } })}\n`;

export interface Script {
  argv: string[];
  files?: Record<string, string>;
  stdin?: string;
}

export function runHere({ argv, files = {}, stdin = PAYLOAD }: Script, environment = {}, timeoutSeconds = 60) {
  const setup = {
    files: Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, { text, executable: text.startsWith("#!") }]),
    ),
    environment: { ...DEFAULT_ENVIRONMENT, git: null, ...environment },
  };
  return createMachine(setup, nodeHost).run({
    argv,
    cwd: setup.environment.projectDir,
    env: {},
    stdin,
    timeoutSeconds,
  });
}

/** Of a crash report, only the line that names the error is the same in every version. */
function gist(stderr: string) {
  const isReport = /^Traceback|^ {2}File "|^Node\.js v/m.test(stderr);
  return isReport ? stderr.match(/^[\w.]*(Error|Exception|Expired)\b.*/gm)?.at(-1) : stderr;
}

/** Runs a script in the machine and with this computer's own interpreter, and expects the same from both. */
export async function expectSameAsReal(script: Script) {
  const projectDir = realpathSync(mkdtempSync(join(tmpdir(), "hookline-")));
  try {
    for (const [path, text] of Object.entries(script.files ?? {})) {
      mkdirSync(dirname(join(projectDir, path)), { recursive: true });
      writeFileSync(join(projectDir, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    }
    const env = { PATH: process.env.PATH, HOME: projectDir, TMPDIR: projectDir, LANG: "C.UTF-8", TZ: "UTC" };
    const [program, ...words] = script.argv;
    const input = script.stdin ?? PAYLOAD;
    const real = spawnSync(program, words, { cwd: projectDir, env, input, encoding: "utf8", timeout: 20_000 });
    const here = await runHere(script, { projectDir, variables: { TMPDIR: projectDir } });
    expect(
      { exitCode: here.exitCode, stdout: here.stdout, stderr: gist(here.stderr), caveats: here.caveats },
      here.stderr,
    ).toEqual({
      exitCode: real.status,
      stdout: real.stdout,
      stderr: gist(real.stderr),
      caveats: [],
    });
  } finally {
    rmSync(projectDir, { recursive: true });
  }
}

/** Reads a file of examples: `=== name` starts one, `--- path` starts one of its files, and `$ [argv]` says what to run. */
export function readExamples(text: string, program: string): [string, Script][] {
  return text
    .split(/^=== /m)
    .slice(1)
    .map((example) => {
      const [head, ...parts] = example.split(/^--- /m);
      const [name, command] = head.trim().split("\n$ ");
      const files = Object.fromEntries(parts.map((part) => part.split(/\n(.*)/s, 2)));
      return [name, { files, argv: command ? JSON.parse(command) : [program, Object.keys(files)[0]] }];
    });
}
