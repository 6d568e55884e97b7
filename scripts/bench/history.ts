import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { median, withPlayground, type Bench, type Figure } from "./page";

const SESSIONS = 273;
const CALLS = 80;
const RESULT = "A line that the command printed.\n".repeat(480);
const ROUNDS = 3;

function transcriptOf(session: number): string {
  const messages = Array.from({ length: CALLS }, (_, call) => {
    const id = `${session}-${call}`;
    const input = { command: call % 10 === 9 ? `rm -rf build-${id}` : `git diff HEAD~${call} -- src/${id}.ts` };
    return [
      { type: "assistant", message: { content: [{ type: "tool_use", id, name: "Bash", input }] } },
      { type: "user", message: { content: [{ type: "tool_result", tool_use_id: id, content: RESULT }] } },
    ];
  });
  const place = { sessionId: `s${session}`, cwd: "/Users/me/app", timestamp: new Date(session * 1e8).toISOString() };
  return messages.flatMap((pair) => pair.map((row) => `${JSON.stringify({ ...place, ...row })}\n`)).join("");
}

// A string, because tsx would put its own helpers into a function that is sent to the page.
const FIRST_ROWS = `window.firstRows = new Promise((resolve) => addEventListener("change", ({ timeStamp }) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[aria-label='Replayed calls'] td button")) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - timeStamp));
  });
  observer.observe(document, { subtree: true, childList: true });
}, { capture: true, once: true })); undefined`;

function measure(bench: Bench, folder: string): Promise<{ firstRows: number; longestTask: number }> {
  return withPlayground(bench, undefined, async (page) => {
    await page.getByRole("tab", { name: "History" }).click();
    // About the least time in which someone can choose a folder.
    await page.waitForTimeout(2000);
    await page.evaluate(FIRST_ROWS);
    await page.getByLabel("Folder of transcripts").setInputFiles(folder);
    const firstRows = await page.evaluate<number>("firstRows");
    await page.evaluate(() => (probe.longTasks = []));
    await page.getByLabel("Search the calls").pressSequentially("git diff HEAD", { delay: 200 });
    await page.getByRole("button", { name: "Stop the replay" }).click();
    return { firstRows, longestTask: Math.max(0, ...(await page.evaluate(() => probe.longTasks))) };
  });
}

export async function history(bench: Bench): Promise<Figure[]> {
  const madeUp = mkdtempSync(path.join(tmpdir(), "hookline-bench-"));
  const folder = process.env.TRANSCRIPTS ?? madeUp;
  const rounds = [];
  try {
    for (let session = 0; folder === madeUp && session < SESSIONS; session++)
      writeFileSync(path.join(madeUp, `${session}.jsonl`), transcriptOf(session));
    for (let round = 0; round < ROUNDS; round++) rounds.push(await measure(bench, folder));
  } finally {
    rmSync(madeUp, { recursive: true });
  }
  return [
    {
      name: "Choosing a folder to the first rows",
      value: median(rounds.map(({ firstRows }) => firstRows)),
      unit: "ms",
      limit: 1000,
    },
    {
      name: "Longest main-thread task while typing in a replay (0: none over 50 ms)",
      value: median(rounds.map(({ longestTask }) => longestTask)),
      unit: "ms",
      limit: 100,
    },
  ];
}
