import { describe, expect, it } from "vitest";
import { findProblems } from "./find-problems";
import { applyFix } from "./fix";
import { withBash, withCommand, withNode, withPython } from "./testing/setups";

const rulesIn = (workspace) => findProblems(workspace).map(({ rule }) => rule);
const STOP = { event: "Stop" };
const PYTHON = "event = json.load(sys.stdin)";
const NODE = 'const event = JSON.parse(require("fs").readFileSync(0, "utf8"));';

const PYTHON_HIDING = [(code) => `x = 1#${code}`, (code) => `x = '''\nsay ${code}\n'''`, (code) => `'''${code} '''`];
const NODE_HIDING = [(code) => `f();//${code}`, (code) => `f(/*\n${code}\n*/);`, (code) => `f('say ${code}');`];

it("reads a file that is sourced from another folder", () => {
  const files = { ".claude/hooks/lib/input.sh": 'tool="$CLAUDE_TOOL_NAME"\n' };
  expect(findProblems(withBash('source "$(dirname "$0")/lib/input.sh"', { files }))).toContainEqual(
    expect.objectContaining({ rule: "variable-does-not-exist", file: ".claude/hooks/lib/input.sh" }),
  );
});

describe.each([
  [
    "Python",
    (code, options) => withPython(`${PYTHON}\n${code}`, options),
    PYTHON_HIDING,
    [
      ["payload-field-does-not-exist", 'event["params"]'],
      ["stdin-read-twice", "sys.stdin.read()"],
      ["variable-does-not-exist", 'os.getenv("CLAUDE_TOOL_NAME")'],
      ["dev-stderr-cannot-be-opened", 'open("/dev/stderr", "w")'],
      ["file-path-compared-with-a-relative-path", 'event["tool_input"]["file_path"] == ".env"'],
      ["exit-1-does-not-block", 'print("blocked"); sys.exit(1)'],
      ["payload-text-run-as-code", 'where = event["cwd"]; os.system(f"ls {where}")'],
      ["stop-hook-without-loop-guard", "sys.exit(2)", STOP],
      ["stop-hook-without-loop-guard", 'print(json.dumps({"decision": "block"}))', STOP],
    ],
  ],
  [
    "Node",
    (code, options) => withNode(`${NODE}\n${code}`, options),
    NODE_HIDING,
    [
      ["payload-field-does-not-exist", "event.params"],
      ["stdin-read-twice", "fs.readFileSync(0)"],
      ["variable-does-not-exist", "process.env.CLAUDE_TOOL_NAME"],
      ["dev-stderr-cannot-be-opened", 'fs.writeFileSync("/dev/stderr", "no")'],
      ["exit-1-does-not-block", 'console.error("blocked"); process.exitCode = 1'],
      ["payload-text-run-as-code", "const where = event.cwd; execSync(`ls ${where}`)"],
      ["stop-hook-without-loop-guard", "process.exit(2)", STOP],
    ],
  ],
])("in %s", (_, build, hidings, faults) => {
  it.each(faults)("%s is found in `%s`, but not in a comment or a string", (rule, code, options) => {
    expect(rulesIn(build(code, options))).toContain(rule);
    for (const hide of hidings) expect(rulesIn(build(hide(code), options)), hide(code)).toEqual([]);
  });
});

it.each([
  ["exit-1-does-not-block", withPython('print("blocked, as by sys.exit(2)")\nsys.exit(1)')],
  ["stop-hook-without-loop-guard", withPython('print("to do: stop_hook_active")\nsys.exit(2)', STOP)],
  ["stop-hook-without-loop-guard", withPython("BLOCK = 2\nsys.exit(\n  BLOCK if x else 0\n)", STOP)],
  ["payload-field-does-not-exist", withNode(`${NODE}\nif (/ \\/* '/.test(x)) f(\`a \${event.params}\`);`)],
  ["payload-field-does-not-exist", withPython(`${PYTHON}\nprint(f"# {event['params']}")`)],
])("finds %s despite what surrounds it", (rule, workspace) => {
  expect(rulesIn(workspace)).toEqual([rule]);
});

it.each([
  ["bun", "await Bun.stdin.json()"],
  ["npx tsx", 'JSON.parse(readFileSync(0, "utf8")) as Input<string>'],
])("mends TypeScript under %s at the right character", (program, read) => {
  const script = (name) =>
    `\uFEFFinterface Input<T> { toolName: T }\r\nenum Code { Block = 2 }\r\nconst event: Input<string> = ${read};\r\nif (event!.${name} === "Bash") process.exit(Code.Block);\r\n`;
  const workspace = withCommand(`${program} "$CLAUDE_PROJECT_DIR"/a.ts`, { files: { "a.ts": script("toolName") } });
  const [problem] = findProblems(workspace);
  expect(applyFix(workspace, problem.fix).files["a.ts"].text).toBe(script("tool_name"));
});

describe("code that a shell script writes out", () => {
  const FED = 'input=$(cat)\necho "$input" | ';
  it.each([
    [`${FED}python3 -c 'import json, sys\nprint(json.load(sys.stdin)["NAME"])'`, 4],
    [`${FED}python3 -c "import json, sys\nprint(json.load(sys.stdin)[\\"NAME\\"], '$HOME')"`, 4],
    [`env A=1 node -e '${NODE}\n\nevent.NAME'`, 4],
  ])("is mended in its own quotes: %s", (body, line) => {
    const workspace = withBash(body.replace("NAME", "toolName"));
    const problem = findProblems(workspace).find(({ rule }) => rule === "payload-field-does-not-exist");
    expect(problem.line).toBe(line);
    expect(applyFix(workspace, problem.fix).files).toEqual(withBash(body.replace("NAME", "tool_name")).files);
  });

  it("is read as its own language", () => {
    const inHereDocument = (code) => withBash(`python3 <<'EOF'\n${code}\nEOF`, STOP);
    expect(rulesIn(inHereDocument("BLOCK = 2\nraise SystemExit(BLOCK)"))).toEqual(["stop-hook-without-loop-guard"]);
    expect(rulesIn(inHereDocument('print("never exit 2")'))).toEqual([]);
  });

  it("is not taken to read the payload when it is fed something else", () => {
    expect(rulesIn(withBash(`cat a | python3 -c 'import json, sys; json.load(sys.stdin)["name"]'`))).toEqual([]);
  });
});
