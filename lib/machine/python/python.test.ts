import { describe, expect, test } from "vitest";
import { expectSameAsReal, readExamples, runHere } from "@/lib/machine/guest/testing/compare";

const HOOK = "/home/user/project/hook.py";
const run = (source: string, files = {}, timeout = 60) =>
  runHere({ argv: ["python3", "hook.py"], files: { "hook.py": source, ...files } }, {}, timeout);

describe("does what the real Python does", () => {
  const examples = readExamples(new URL("testing/examples.txt", import.meta.url), "python3");
  test.each(examples)("%s", (_, script) => expectSameAsReal(script));
});

test("a missing file exits 2", async () => {
  expect(await runHere({ argv: ["python3", "hook.py"] })).toMatchObject({
    exitCode: 2,
    stderr: `python3: can't open file '${HOOK}': [Errno 2] No such file or directory\n`,
  });
});

test("names the lines taken and the line of the exit", async () => {
  const result = await run("import sys\nif False:\n    pass\ndef stop():\n    sys.exit(2)\nstop()\n");
  expect(result.commands.map(({ line }) => line)).toEqual([1, 2, 4, 6, 5]);
  expect(result.exitedAt).toEqual({ file: HOOK, line: 5 });
});

test("a traceback holds only the script's own frames", async () => {
  const { stderr, exitedAt } = await run("\n{}['key']\n");
  expect(stderr.match(/File .*/g)).toEqual([`File "${HOOK}", line 2, in <module>`]);
  expect(exitedAt).toEqual({ file: HOOK, line: 2 });
});

test("each run starts afresh", async () => {
  await run("import builtins, json, os\njson.dumps = builtins.leak = None\nos.environ['LEAK'] = '1'\nos.chdir('/')");
  const { stdout } = await run(
    "import builtins, json, os\nprint(json.dumps([hasattr(builtins, 'leak'), os.getenv('LEAK'), os.getcwd()]))",
  );
  expect(JSON.parse(stdout)).toEqual([false, null, "/home/user/project"]);
});

test("sleeps on the virtual clock, and cannot catch its timeout", async () => {
  const source =
    "import time\nstart = time.time()\ntry: time.sleep(90)\nexcept BaseException: pass\nprint(round(time.time() - start))";
  expect(await run(source, {}, 100)).toMatchObject({ stdout: "90\n", seconds: 90 });
  expect(await run(source, {}, 60)).toMatchObject({ stdout: "", timedOut: true });
});

test("nobody waits for a child that is left in the background", async () => {
  const result = await run("from subprocess import *\nPopen(['sleep', '30'], stdout=DEVNULL, stderr=DEVNULL)");
  expect(result).toMatchObject({ exitCode: 0, seconds: 0 });
});

test("cannot open Claude Code's sockets by name", async () => {
  expect((await run("open('/dev/stdin')")).stderr).toContain("OSError: [Errno 6] No such device or address");
});

test.each([
  ["a missing package", "\nimport requests", /package requests/],
  ["a missing package inside try", "try:\n  import yaml\nexcept ImportError: pass", /package yaml/],
  ["a time zone", "import zoneinfo\nzoneinfo.ZoneInfo('Europe/Paris')", /package tzdata/],
  ["dotenv outside try", "\nimport dotenv", /package dotenv/],
  ["a request", "import urllib.request\nurllib.request.urlopen('https://hooks.invalid')", /no network/],
  ["a socket", "import socket\nsocket.create_connection(('hooks.invalid', 80))", /no network/],
  ["an outside program", "import subprocess\nsubprocess.run(['ruff'])", /no ruff/],
  ["a thread", "import threading\nthreading.Thread(target=print).start()", /no threads/],
  ["too much memory", "\nbytearray(10**9)", /limit of 512 MB/],
])("%s has a caveat at its line", async (_, source, message) => {
  expect((await run(source)).caveats).toMatchObject([{ message: expect.stringMatching(message), file: HOOK, line: 2 }]);
});

test("dotenv inside try matters only when there is a .env to read", async () => {
  const source = "try:\n  import dotenv\nexcept ImportError: pass";
  expect((await run(source)).caveats).toEqual([]);
  expect((await run(source, { ".env": "A=1" })).caveats).toHaveLength(1);
});

describe("uv run", () => {
  test("puts a script's own environment first", async () => {
    const script = `#!/usr/bin/env -S uv run --quiet --script
# /// script
# dependencies = []
# ///
import os, sys
print(os.environ["PATH"].split(":")[0], os.path.dirname(sys.executable), os.environ["VIRTUAL_ENV"] + "/bin", sys.argv[1])`;
    const { stdout, changedFiles } = await runHere({ argv: ["./hook.py", "--flag"], files: { "hook.py": script } });
    expect(stdout).toBe(`${"/home/user/.cache/uv/environments-v2/hook/bin ".repeat(3)}--flag\n`);
    expect(changedFiles).toEqual([]);
  });

  const declaring = (name, code, files) =>
    runHere({
      argv: ["uv", "run", "hooks/hook.py"],
      files: { "hooks/hook.py": `# /// script\n# dependencies = ["${name}"]\n# ///\n${code}`, ...files },
    });
  const PRINT_RULES = "import yaml\nprint(yaml.safe_load(open('rules.yaml')))";

  test("reads YAML when the script declares PyYAML", async () => {
    const rules = "base: &b { ask: yes, level: 0.5 }\nrules:\n  - <<: *b\n    pattern: '\\brm'\n    n: ~\n";
    expect(await declaring("PyYAML>=6", PRINT_RULES, { "rules.yaml": rules })).toMatchObject({
      stdout:
        String.raw`{'base': {'ask': True, 'level': 0.5}, 'rules': [{'ask': True, 'level': 0.5, 'pattern': '\\brm', 'n': None}]}` +
        "\n",
      caveats: [],
    });
  });

  test.each([
    ["a package that is not declared", "rich", PRINT_RULES, /package yaml/],
    ["a date", "pyyaml", PRINT_RULES, /dates/],
    ["the rest of PyYAML", "pyyaml", "import yaml\nyaml.dump({})", /yaml.dump/],
  ])("%s has a caveat", async (_, name, code, message) => {
    const { caveats } = await declaring(name, code, { "rules.yaml": "since: 2024-01-01" });
    expect(caveats).toMatchObject([{ message: expect.stringMatching(message) }]);
  });

  test("loads the nearest .env when the script declares python-dotenv", async () => {
    const code =
      "import os\nfrom dotenv import load_dotenv\nload_dotenv()\nprint([os.getenv(n) for n in ('A', 'B', 'HOME')])";
    const files = { ".env": 'export A=one # note\nB="${A}\\ntwo"\nHOME=/x\n' };
    expect(await declaring("python-dotenv", code, files)).toMatchObject({
      stdout: "['one', 'one\\ntwo', '/home/user']\n",
      caveats: [],
    });
  });

  test("exits 2 when the script is missing", async () => {
    const result = await runHere({ argv: ["uv", "run", "hook.py"] });
    expect(result).toMatchObject({
      exitCode: 2,
      caveats: [],
      stderr: expect.stringContaining("Failed to spawn: `hook.py`"),
    });
  });
});
