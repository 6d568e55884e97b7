import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { namedCases } from "@/lib/machine/testing/named-cases";
import { DEBIAN_PATH, FOLDER, inRealFolder, writeReal } from "@/lib/machine/testing/real-folder";
import { recorded } from "@/lib/machine/testing/recorded";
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

function runForReal({ argv: [program, ...words], files = {}, stdin }: Script, cwd: string) {
  for (const [path, text] of Object.entries(files)) {
    writeReal(`${cwd}/${path}`, text, text.startsWith("#!") ? 0o755 : 0o644);
  }
  const env = { PATH: DEBIAN_PATH, HOME: cwd, TMPDIR: cwd, LANG: "C.UTF-8", TZ: "UTC" };
  const real = spawnSync(program, words, { cwd, env, input: stdin, encoding: "utf8", timeout: 20_000 });
  return { exitCode: real.status, stdout: real.stdout, stderr: gist(real.stderr) };
}

/** Runs a script in the machine, and expects what the real interpreter answered. */
export async function expectSameAsReal(example: Script) {
  const script = { stdin: PAYLOAD, ...example };
  const real = recorded(script, () => inRealFolder((folder) => runForReal(script, folder)));
  const { exitCode, stdout, stderr, caveats } = await runHere(script, {
    projectDir: FOLDER,
    variables: { TMPDIR: FOLDER },
  });
  expect({ exitCode, stdout, stderr: gist(stderr), caveats }, stderr).toEqual({ ...real, caveats: [] });
}

/** Reads named examples, in which `$ [argv]` says what to run and `--- path` starts a file. */
export function readExamples(file: URL, program: string): [string, Script][] {
  return namedCases(file).map(([name, example]) => {
    const [command, ...parts] = example.split(/^--- /m);
    const files = Object.fromEntries(parts.map((part) => part.split(/\n(.*)/s, 2)));
    return [name, { files, argv: command ? JSON.parse(command.slice("$ ".length)) : [program, Object.keys(files)[0]] }];
  });
}
