// What the real programs answered on Debian 12, kept in `recorded/NAME.yaml` beside each `NAME.test.ts`.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, TestRunner } from "vitest";
import { parse, stringify } from "yaml";

const HEADER = "# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.\n";

/** `missing` asks the real programs only what has no answer yet, and `all` asks everything again. */
const { RECORD } = process.env;

let current;

function recordingOf(file) {
  if (current?.file !== file) {
    const path = join(dirname(file.filepath), "recorded", basename(file.filepath).replace(".test.ts", ".yaml"));
    current = { file, path, kept: existsSync(path) ? parse(readFileSync(path, "utf8")) : {}, asked: {} };
  }
  return current;
}

function requireDebian12() {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  if (!release.includes("Debian GNU/Linux 12")) throw new Error("Record on Debian 12, which the machine imitates.");
}

/**
 * The answer of `askRealPrograms`, which runs only while recording. `question` holds everything that the answer
 * depends on, so a changed script is never judged by an old answer. Neither may hold a temporary path or the time.
 */
export function recorded<Answer>(question: unknown, askRealPrograms: () => Answer): Answer {
  const { file } = TestRunner.getCurrentTest();
  const { kept, asked } = recordingOf(file);
  const test = expect.getState().currentTestName;
  const hash = createHash("sha256").update(JSON.stringify(question)).digest("hex").slice(0, 8);

  let answer = asked[test]?.[hash] ?? (RECORD === "all" ? undefined : kept[test]?.[hash]);
  if (answer === undefined) {
    if (!RECORD) throw new Error(`This case is new or has changed. Run: npm run record:programs -- ${file.name}`);
    requireDebian12();
    // Through YAML and back, so that recording sees exactly what a replay will.
    answer = parse(stringify(askRealPrograms()));
  }
  (asked[test] ??= {})[hash] = answer;
  return structuredClone(answer);
}

const passed = (task) => (task.tasks ? task.tasks.every(passed) : task.result?.state === "pass");

/** Writes the running file's answers. Those that nothing asked for are dropped, if all of its tests ran and passed. */
export function saveRecording(file) {
  const { path, kept, asked } = recordingOf(file);
  const answers = passed(file) ? {} : kept;
  for (const test of Object.keys(asked)) answers[test] = { ...answers[test], ...asked[test] };
  if (Object.keys(answers).length === 0) return rmSync(path, { force: true });

  const byTest = Object.fromEntries(Object.entries(answers).sort(([a], [b]) => (a < b ? -1 : 1)));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, HEADER + stringify(byTest, { lineWidth: 0, aliasDuplicateObjects: false }));
}
