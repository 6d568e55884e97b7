import type { Browser, Page } from "@playwright/test";
import type { Workspace } from "@/lib/workspace/format";
import { encodeLink } from "@/lib/workspace/link";

export interface Bench {
  browser: Browser;
  site: string;
}

export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that `value` may be. Without one, the figure is a baseline. */
  limit?: number;
}

/** What the page's probe has seen, in milliseconds since navigation. */
export interface Probe {
  verdicts: number[];
  lastKey: number;
  longTasks: number[];
}

declare global {
  var probe: Probe;
}

// A string, because tsx would put its own helpers into a function that is sent to the page.
const PROBE = `if (self === top) {
  window.probe = { verdicts: [], lastKey: 0, longTasks: [] };
  addEventListener("keydown", (event) => (probe.lastKey = event.timeStamp), true);
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (target.ariaLabel === "Verdict" && target.ariaBusy === "false") requestAnimationFrame(() => probe.verdicts.push(performance.now()));
    }
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
}`;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Opens the playground in a fresh profile, and closes it again after `measure`. */
export async function withPlayground<Result>(
  { browser, site }: Bench,
  workspace: Workspace | undefined,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(PROBE);
  const page = await context.newPage();
  await page.goto(workspace ? `${site}#${await encodeLink(workspace)}` : site);
  await page.locator(".monaco-editor .view-line").first().waitFor();
  await page.waitForTimeout(1500);
  return measure(page).finally(() => context.close());
}

export async function typeAndWait(page: Page, text: string): Promise<number> {
  await page.keyboard.type(text, { delay: text.length > 1 ? 100 : 0 });
  return untilVerdict(page);
}

/** Gives the time from the last key to the painted verdict. */
export async function untilVerdict(page: Page): Promise<number> {
  const waited = await page.waitForFunction(() => {
    const idle = document.querySelector("[aria-label=Verdict][aria-busy=false]");
    const latest = probe.verdicts.at(-1) ?? 0;
    return idle && latest > probe.lastKey && latest - probe.lastKey;
  });
  return Number(await waited.jsonValue());
}

/** Puts the cursor in a comment at the end of the open script, so that typing changes it harmlessly. */
export async function startComment(page: Page, marker: string): Promise<void> {
  await page.locator(".monaco-editor").first().click();
  await page.keyboard.press("ControlOrMeta+End");
  await typeAndWait(page, `${marker} `);
}
