import type { Turn } from "@/lib/claude/scenario";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { typeAndWait, withPlayground, type Bench, type Figure } from "./page";

const STEPS = 200;
const BURSTS = 4;
const PAUSE_MS = 700;

function turnsOf(count: number): Turn[] {
  return Array.from({ length: count }, (_, turn) => ({
    prompt: `Change ${turn}`,
    calls: Array.from({ length: STEPS / count }, (_, call) => ({
      tool: "Bash",
      input: { command: call % 10 === 9 ? "rm -rf build" : `echo ${turn} ${call}` },
    })),
  }));
}

async function longestTask(bench: Bench, turns: Turn[]): Promise<number> {
  return withPlayground(bench, { ...starterWorkspace(), session: { kind: "session", turns } }, async (page) => {
    await page.getByRole("tab", { name: "Session" }).click();
    await page.getByRole("region", { name: "Waterfall" }).waitFor();
    await page.waitForTimeout(3 * PAUSE_MS);
    await page.evaluate(() => (probe.longTasks = []));
    await page.getByLabel("Bash command").first().press("End");
    for (let burst = 0; burst < BURSTS; burst++) {
      await typeAndWait(page, " more");
      await page.waitForTimeout(PAUSE_MS);
    }
    // Every later step moves up by one.
    await page.getByTitle("Remove Bash call").first().click();
    await page.locator("[aria-label=Verdict][aria-busy=false]").waitFor();
    await page.waitForTimeout(3 * PAUSE_MS);
    return Math.max(0, ...(await page.evaluate(() => probe.longTasks)));
  });
}

export async function story(bench: Bench): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [shape, count] of Object.entries({ "in one turn": 1, "in a turn each": STEPS })) {
    const name = `Longest main-thread task while editing ${STEPS} calls ${shape} (0: none over 50 ms)`;
    figures.push({ name, value: await longestTask(bench, turnsOf(count)), unit: "ms", limit: 100 });
  }
  return figures;
}
