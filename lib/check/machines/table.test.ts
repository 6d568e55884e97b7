import { describe, expect, it } from "vitest";
import {
  bash,
  run,
  SCRIPT,
  SETTINGS,
  withBash,
  withCommand,
  withHandler,
  withPython,
} from "@/lib/check/problems/testing/setups";
import { columnsFor } from "./columns";
import { explainRows } from "./explain";
import { currentRun, withOtherSh } from "./rows";
import { sentenceOf } from "./sentence";
import { runRow } from "./table";

const MAPFILE = 'mapfile -t lines\n[ "${#lines[@]}" -gt 0 ] && exit 2\nexit 0';
const ASK = `echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'`;

const rowOf = (workspace, test) =>
  runRow(workspace, test ? { name: "A test", scenario: workspace.event, ...test } : currentRun(workspace), run);
const states = ({ cells }) => cells.map(({ state }) => state).join(" ");
const cellOn = ({ cells }, id) => cells.find(({ machine }) => machine === id);

describe("a cell that differs", () => {
  it.each(["linux", "macos", "windows"])("blames the Mac for bash 3.2, also for an author on %s", async (platform) => {
    const row = await rowOf(withBash(MAPFILE, { environment: { platform } }));
    expect(states(row)).toBe("ok differs ok ok");
    expect(cellOn(row, "macos")).toMatchObject({
      verdict: "no-objection",
      causes: [{ id: "bash:mapfile", file: SCRIPT, line: 2 }],
    });
  });

  it("blames Linux for what only a Mac takes", async () => {
    const guard = withBash("date -v-1d >/dev/null && exit 2\nexit 0", { environment: { platform: "macos" } });
    const row = await rowOf(guard);
    expect(cellOn(row, "linux")).toMatchObject({ state: "differs", causes: [{ id: "date:bsd", line: 2 }] });
  });

  it("points into the settings for an inline command", async () => {
    const row = await rowOf(withCommand("timeout 1 true && exit 2; exit 0"));
    expect(cellOn(row, "macos").causes).toMatchObject([{ id: "program:timeout", file: SETTINGS, line: 6 }]);
  });

  it("names the first command that ends otherwise, where no table has the reason", async () => {
    const row = await rowOf(withBash("true\n[ -f .ENV ] && exit 2\nexit 0", { files: { ".env": "" } }));
    expect(cellOn(row, "macos").causes).toEqual([
      { reason: "`[ -f .ENV ]` exits 0 here, and 1 on Linux.", file: SCRIPT, line: 3 },
    ]);
  });

  it("says that nobody answers a question in claude -p", async () => {
    const row = await rowOf(withBash(ASK), { expected: "asks" });
    expect(states(row)).toBe("ok ok ok differs");
    expect(cellOn(row, "headless").causes).toMatchObject([{ reason: expect.stringContaining("claude -p"), line: 2 }]);
  });

  it("names the backslashes of Windows, and its stub for Python", async () => {
    const payload = { hook_event_name: "PreToolUse", tool_name: "Read", tool_input: { file_path: "secrets/a" } };
    const guard = "path=$(jq -r .tool_input.file_path)\n[[ $path == */secrets/* ]] && exit 2\nexit 0";
    expect(cellOn(await rowOf(withBash(guard, { payload })), "windows").causes).toMatchObject([
      { id: "windows:backslashes", file: SCRIPT, line: 3 },
    ]);
    expect(cellOn(await rowOf(withPython("sys.exit(2)")), "windows").causes[0].id).toBe("windows:python3");
  });

  it("fails everywhere for a test that is wrong, and tells a cause once", async () => {
    const workspace = withBash(MAPFILE);
    expect(states(await rowOf(workspace, { expected: "allowed" }))).toBe("differs differs differs differs");
    const rows = [await rowOf(workspace), await rowOf(workspace, { expected: "blocked" })];
    const columns = columnsFor(workspace.environment);
    expect(explainRows(columns, rows)).toMatchObject([[{ machines: ["macOS"] }], []]);
    expect(sentenceOf(columns, rows)).toBe("Differs on macOS.");
  });
});

describe("green", () => {
  it("is for a difference that the script provides for, or that changes nothing", async () => {
    const body = 'size=$(stat -c %s "$0" 2>/dev/null || stat -f %z "$0")\necho "$(wc -l < "$0") in $PWD" >&2\nexit 2';
    expect((await rowOf(withBash(body))).cells).toMatchObject(Array(4).fill({ state: "ok", causes: [] }));
  });

  it("is not for a block that comes from a syntax error", async () => {
    const row = await rowOf(withBash("echo no |& cat >&2\nexit 2"));
    expect(cellOn(row, "macos")).toMatchObject({ state: "drifts", verdict: "blocked", causes: [{ line: 2 }] });
  });

  it("is not for a run that met a gap, or gave no verdict", async () => {
    const workspace = withBash("terraform validate\nexit 2");
    const row = await rowOf(workspace, { expected: "blocked" });
    expect(states(row)).toBe("gap gap gap gap");
    expect(row.cells[0].causes).toMatchObject([{ file: SCRIPT, line: 2 }]);
    const lost = await runRow(workspace, currentRun(workspace), () => Promise.reject(new Error("Gone")));
    expect(states(lost)).toBe("gap gap gap gap");
  });

  it("carries a note where Claude could use the PowerShell tool", async () => {
    const row = await rowOf(withHandler({}, { matcher: "Bash", payload: bash("ls") }));
    expect(cellOn(row, "windows")).toMatchObject({ state: "ok", causes: [{ file: SETTINGS }] });
  });
});

it("runs a test that names its system only there", async () => {
  const row = await rowOf(withBash(MAPFILE), { expected: "no-objection", environment: { platform: "macos" } });
  expect(states(row)).toBe("skipped ok skipped ok");
});

it("shows bash syntax breaking where /bin/sh is dash", async () => {
  const workspace = withCommand("[[ -n x ]] && exit 2; exit 0", { environment: { sh: "bash" } });
  const row = await runRow(workspace, withOtherSh(workspace), run, { variantOf: await rowOf(workspace) });
  expect(states(row)).toBe("differs skipped skipped skipped");
  expect(row.cells[0].causes[0].reason).toContain("not found");
});
