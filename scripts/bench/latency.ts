import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { median, startComment, typeAndWait, untilVerdict, withPlayground, type Bench, type Figure } from "./page";
import { withRealHook } from "./real";

const RUNS = 40;
const BURSTS = 12;
const PAUSE_MS = 700;
const SHARE_OF_REAL = 0.3;

function realRun(): Promise<number> {
  const workspace = starterWorkspace();
  return withRealHook(workspace, async (startHook) => {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      if ((await startHook(workspace.event.payload)) !== 2)
        throw new Error("The real guard did not block. Is jq installed?");
      times.push(performance.now() - start);
    }
    return median(times);
  });
}

export async function warmRun(bench: Bench): Promise<Figure[]> {
  const baseline = await realRun();
  const times = await withPlayground(bench, undefined, async (page) => {
    await page.getByLabel("tool_input.command").press("End");
    const durations = [];
    for (let run = 0; run < RUNS; run++) {
      // The key is held, since sending its release or asking the page whether it is done would take a core from the run.
      await page.keyboard.press("1", { delay: PAUSE_MS / 2 });
      await untilVerdict(page);
      durations.push(await page.evaluate(() => performance.getEntriesByName("hookline:run")[0]?.duration ?? NaN));
    }
    return durations;
  });
  return [
    { name: "Bash-and-jq guard under the real `sh -c`", value: baseline, unit: "ms" },
    { name: "The same guard, warm, in the sandbox", value: median(times), unit: "ms", limit: baseline * SHARE_OF_REAL },
  ];
}

const LANGUAGES = [
  { name: "Bash", comment: "#", limit: 150 },
  { name: "Node", comment: "//", limit: 150 },
  { name: "Python", comment: "#", limit: 400 },
];

export async function typing(bench: Bench): Promise<Figure[]> {
  const figures: Figure[] = [];
  const tasks: number[] = [];
  for (const { name, comment, limit } of LANGUAGES) {
    await withPlayground(bench, undefined, async (page) => {
      const more = page.getByRole("button", { name: "More settings" });
      await more.click();
      await page.getByRole("radio", { name, exact: true }).check();
      await more.click();
      await page.locator("[data-verdict=blocked][aria-busy=false]").waitFor();
      await startComment(page, comment);
      await page.waitForTimeout(3 * PAUSE_MS);
      await page.evaluate(() => (probe.longTasks = []));
      const waits = [];
      for (let burst = 0; burst < BURSTS; burst++) {
        waits.push(await typeAndWait(page, "note "));
        await page.waitForTimeout(PAUSE_MS);
      }
      tasks.push(...(await page.evaluate(() => probe.longTasks)));
      figures.push({ name: `Last keystroke to verdict, ${name}`, value: median(waits), unit: "ms", limit });
    });
  }
  return [
    ...figures,
    {
      name: "Longest main-thread task while typing (0: none over 50 ms)",
      value: Math.max(0, ...tasks),
      unit: "ms",
      limit: 100,
    },
  ];
}
