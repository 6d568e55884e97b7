import { describe, expect, it } from "vitest";
import { command, run } from "@/lib/claude/session/testing/play";
import { SETTINGS, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { axisOf, columnsOf, stepAt, timeAt, xAt } from "./axis";
import { barsOf } from "./bars";
import { durationOf } from "./duration";
import { lanesOf } from "./lanes";
import { sumUp } from "./sum-up";
import { ticksOf } from "./ticks";

const WIDTH = 1000;
const bash = (text) => ({ tool: "Bash", input: { command: text } });
const write = (file_path) => ({ tool: "Write", input: { file_path, content: "x" } });
const on = (matcher, ...hooks) => [{ matcher, hooks }];
const go = (...calls) => ({ prompt: "Go", calls });

async function waterfall(hooks, turns, files = {}) {
  const workspace = workspaceOf({ [SETTINGS]: JSON.stringify({ hooks }), ...files });
  const { steps } = await run(workspace, { kind: "session", turns });
  const axis = axisOf(columnsOf(steps), WIDTH);
  const lanes = lanesOf(barsOf(steps, axis), WIDTH);
  const lane = (key) => lanes.find((each) => each.key === key);
  return { steps, axis, lane, hooks: lanes.filter(({ hook }) => hook), sentence: sumUp(steps) };
}

describe("the summing-up", () => {
  it("counts verdicts, and adds the slowest of the hooks that are waited for", async () => {
    const ask = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask" } });
    const hooks = {
      PreToolUse: on("Bash", command(`case $(cat) in *'rm '*) exit 2;; *push*) echo '${ask}';; esac`)),
      PostToolUse: on("Write", command("sleep 1.5"), command("sleep 1"), command("sleep 40", { async: true })),
      Stop: on("", command("sleep 90")),
    };
    const turns = [go(bash("rm a"), bash("rm b"), write("a")), go(bash("rm c"), bash("echo push"), write("b"))];
    expect((await waterfall(hooks, turns)).sentence).toBe(
      "3 blocked, 1 asked; hooks add 1.5 s to each edit and 90 s to each turn",
    );
  });

  it("gives no time for a script that only computes, a model's answer or Claude's own command", async () => {
    const hooks = { Stop: on("", command("seq 2000 | sort >/dev/null"), { type: "prompt", prompt: "Done?" }) };
    expect((await waterfall(hooks, [go(bash("sleep 30"))])).sentence).toBe("Nothing blocked");
  });

  it("says when the cost varies, and keeps start and exit apart", async () => {
    const hooks = {
      SessionStart: on("", command("sleep 2")),
      UserPromptSubmit: on("", command("if grep -q Slow; then sleep 5; fi")),
      SessionEnd: on("", command("sleep 1")),
    };
    expect((await waterfall(hooks, [go(), { prompt: "Slow" }])).sentence).toBe(
      "Nothing blocked; hooks add up to 5 s to each turn, 2 s to the start and 1 s to the exit",
    );
  });
});

describe("the lanes", () => {
  it("start parallel hooks together, each as long as it took", async () => {
    const { hooks, axis } = await waterfall({ Stop: on("", command("sleep 10"), command("sleep 30")) }, [go()]);
    const [short, long] = hooks.map(({ bars }) => bars[0]);
    expect(short.left).toBe(long.left);
    expect(long.right - short.right).toBeCloseTo(20 * axis.perSecond);
  });

  it("start other hooks after the managed ones", async () => {
    const managed = JSON.stringify({ hooks: { Stop: on("", command("sleep 4")) } });
    const files = { "/etc/claude-code/managed-settings.json": managed };
    const { hooks, sentence } = await waterfall({ Stop: on("", command("sleep 6")) }, [go()], files);
    expect(hooks.map(({ bars }) => bars[0].label)).toEqual(["4 s", "6 s"]);
    expect(hooks[1].bars[0].left).toBeGreaterThan(hooks[0].bars[0].left);
    expect(sentence).toContain("10 s to each turn");
  });

  it("let a background hook trail past later steps and past the exit, one start below the other", async () => {
    const hooks = { PostToolUse: on("Write", command("sleep 60", { async: true })) };
    const { hooks: lanes, axis } = await waterfall(hooks, [go(write("a"), write("b"))]);
    expect(lanes[0].bars.map(({ row, kind }) => `${row} ${kind}`)).toEqual(["0 background", "1 background"]);
    expect(lanes[0].bars[0].right).toBeGreaterThan(axis.steps.at(-1).right);
    expect(lanes[0].bars[1].right).toBeCloseTo(WIDTH);
  });

  it("end a hook at its timeout", async () => {
    const { hooks, sentence } = await waterfall({ Stop: on("", command("sleep 60", { timeout: 5 })) }, [go()]);
    expect(hooks[0].bars).toMatchObject([{ kind: "timeout", label: "Timed out at 5 s" }]);
    expect(sentence).toBe("1 timed out; hooks add 5 s to each turn");
  });

  it.each([
    [`grep -q '"stop_hook_active":true' || exit 2`, "Sent back once", "Sent back twice"],
    ["exit 2", "Sent back 8 times, and never let go", "Sent back 16 times"],
  ])("show the Stop loop of `%s` in each turn", async (script, label, summed) => {
    const { lane, sentence } = await waterfall({ Stop: on("", command(script)) }, [go(), go()]);
    expect(lane("Stop loops").bars.map((bar) => bar.label)).toEqual([label, label]);
    expect(sentence).toBe(summed);
  });

  it("span a subagent's work with its call, and keep a blocked call among the tools", async () => {
    const input = { description: "Clean", prompt: "Clean", subagent_type: "general-purpose" };
    const turns = [go({ tool: "Agent", input, calls: [bash("rm a")] })];
    const { lane } = await waterfall({ PreToolUse: on("Bash", command("exit 2")) }, turns);
    const [agent, refused] = lane("Tools").bars;
    expect(refused).toMatchObject({ row: 1, kind: "refused", label: "Bash rm a never ran" });
    expect(lane("Subagent").bars.every(({ left, right }) => left > agent.left && right < agent.right)).toBe(true);
  });

  it("tell scripted waiting from a slow command", async () => {
    const { lane } = await waterfall({}, [{ ...go(bash("sleep 20; cd /tmp")), waitSeconds: 30 }]);
    expect(lane("You").bars.filter(({ kind }) => kind === "idle")).toMatchObject([{ label: "Idle 30 s" }]);
    expect(lane("Tools").bars[0].label).toBe("20 s · Bash sleep 20; cd /tmp");
  });
});

it("the axis fills its width, reaches every step, and has ticks that tell the truth", async () => {
  const { axis, steps } = await waterfall({ Stop: on("", command("sleep 90")) }, [go(write("a")), go()]);
  expect(axis.columns.at(-1).right).toBeCloseTo(WIDTH);
  expect(axis.steps.map(({ left, right }) => stepAt(axis, (left + right) / 2))).toEqual([...steps.keys()]);
  expect(timeAt(axis, xAt(axis, 50))).toBeCloseTo(50);
  const ticks = ticksOf(axis);
  expect(ticks.length).toBeGreaterThan(5);
  for (const [index, { x, seconds }] of ticks.slice(1).entries()) {
    expect(timeAt(axis, x)).toBeCloseTo(seconds);
    expect(x - ticks[index].x).toBeGreaterThan(70);
  }
});

it("words durations", () => {
  const words = ["0.25 s", "1.5 s", "90 s", "6 min", "6 min 5 s", "2 h"];
  expect([0.25, 1.5, 90, 359.9, 365, 7200].map(durationOf)).toEqual(words);
});
