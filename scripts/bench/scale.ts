import type { Page } from "@playwright/test";
import { bashScript, calls, exampleWorkspace, jsonText } from "@/lib/content/learn/example";
import type { Workspace } from "@/lib/workspace/format";
import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import { liveMegabytes } from "./memory";
import { median, startComment, typeAndWait, withPlayground, type Bench, type Figure } from "./page";

const GUARD = bashScript(
  "input=$(cat)",
  `if jq -e '.tool_input.text | contains("secret")' <<<"$input" >/dev/null; then`,
  '  echo "No secrets." >&2',
  "  exit 2",
  "fi",
);

/** `size` guards on as many tools, a test for each, and a payload of 5 KB for each. */
function setupOf(size: number): Workspace {
  const names = Array.from({ length: size }, (_, index) => `tool${index}`);
  const groups = names.map((name) => ({
    matcher: `mcp__app__${name}`,
    hooks: [{ type: "command", command: `"$CLAUDE_PROJECT_DIR"/hooks/${name}.sh` }],
  }));
  const files = {
    [PROJECT_SETTINGS]: jsonText({ hooks: { PreToolUse: groups } }),
    ...Object.fromEntries(names.map((name) => [`hooks/${name}.sh`, GUARD])),
  };
  return {
    ...exampleWorkspace("Large", { files, scenario: calls("mcp__app__tool0", { text: "word ".repeat(1000 * size) }) }),
    tests: names.map((name) => ({
      name,
      scenario: calls(`mcp__app__${name}`, { text: "a secret" }),
      expected: "blocked",
    })),
  };
}

async function measureSetup(bench: Bench, size: number): Promise<Record<"verdict" | "tests" | "memory", number>> {
  // A plain query: finding the tab by its role would cost the page more than a test does.
  const allPass = (page: Page): Promise<unknown> =>
    page.waitForFunction(
      (count) => document.querySelector("[role=tab] [aria-busy=false]")?.textContent === count,
      `${size}/${size}`,
      { polling: 20 },
    );
  return withPlayground(bench, setupOf(size), async (page) => {
    await startComment(page, "#");
    const [verdicts, tests]: [number[], number[]] = [[], []];
    for (let edit = 0; edit < 5; edit++) {
      await allPass(page);
      const start = performance.now();
      verdicts.push(await typeAndWait(page, "x"));
      await allPass(page);
      tests.push(performance.now() - start);
    }
    return { verdict: median(verdicts), tests: median(tests), memory: await liveMegabytes(bench.browser) };
  });
}

export async function scale(bench: Bench): Promise<Figure[]> {
  const [large, tenfold] = [await measureSetup(bench, 20), await measureSetup(bench, 200)];
  const rows = [
    ["verdict", "Keystroke to verdict", "ms"],
    ["tests", "Keystroke to all tests rerun", "ms"],
    ["memory", "Memory", "MB"],
  ] as const;
  return rows.flatMap(([key, name, unit]) => [
    { name: `${name}: 20 hooks, 20 tests, 100 KB payload`, value: large[key], unit },
    { name: `${name}: 200 hooks, 200 tests, 1 MB payload`, value: tenfold[key], unit, limit: 10 * large[key] },
  ]);
}

export function endurance(bench: Bench): Promise<Figure[]> {
  return withPlayground(bench, undefined, async (page) => {
    async function memoryAfter(runs: number): Promise<number> {
      for (let run = 0; run < runs; run++) {
        await page.keyboard.press("ControlOrMeta+a");
        await typeAndWait(page, String(run % 10));
      }
      return liveMegabytes(bench.browser);
    }
    await page.getByLabel("tool_input.command").focus();
    const warm = await memoryAfter(100);
    return [
      { name: "Memory after 100 runs", value: warm, unit: "MB" },
      { name: "Memory after 500 more", value: await memoryAfter(500), unit: "MB", limit: 1.1 * warm },
    ];
  });
}
