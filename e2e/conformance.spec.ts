import { expect, test } from "@playwright/test";
import { encodeLink } from "@/lib/workspace/link";
import { accountOf } from "./conformance/account";
import { caseToWorkspace } from "./conformance/case";
import { differences, facts } from "./conformance/facts.mjs";
import { CASE_FILES, loadRecordings } from "./conformance/load";
import { verdict } from "./support/playground";

const SAMPLE = [
  "combine/subagent-calls-fire-hooks",
  "events/PreCompact/exit-1",
  "handlers/http/deny",
  "layers/skill-frontmatter",
  "matchers/session-sources",
  "output/Stop/unguarded-loop",
  "permissions/ask-rule-hook-allow",
  "process/relative-path-after-cd",
  "reports/reason-breaks-hand-built-json",
  "settings/missing-type",
];

/** The page has no view of the final disk or of requests as a whole, so these are compared under Node only. */
const NOT_ON_THE_PAGE = { out: "", httpPosts: "" };

const recordings = CASE_FILES.flatMap(loadRecordings);

/** Reads the steps back from what the page shows. */
function stepsShown(rows) {
  return rows.map((row) => {
    const inSubagent = row.querySelector("button").textContent.startsWith("subagent");
    const messagesIn = (reader, to) =>
      [...row.querySelectorAll(`[data-reader=${reader}] pre`)].map((message) => ({
        to,
        text: message.textContent,
        undelivered: message.closest(".line-through") !== null,
      }));
    return {
      kind: row.dataset.step,
      event: row.dataset.fired,
      summary: row.querySelector("button").textContent,
      inSubagent,
      hooks: [],
      reasons: [],
      messages: [...messagesIn("terminal", "user"), ...messagesIn("claude", inSubagent ? "subagent" : "claude")],
    };
  });
}

test("the page plays a sample of the recordings as Claude Code did", async ({ page }) => {
  test.slow();
  for (const name of SAMPLE) {
    await test.step(name, async () => {
      const recording = recordings.find((each) => each.name === name);
      const workspace = caseToWorkspace(recording);
      // A link holds files only, so a file stands in for the empty folder.
      const { "out/": empty, ...files } = workspace.files;
      await page.goto(`./#${await encodeLink({ ...workspace, name, files: { ...files, "out/.keep": empty } })}`);
      await expect(page.getByRole("button", { name: `Workspace: ${name}` })).toBeVisible();
      await expect(verdict(page)).toHaveAttribute("aria-busy", "false");
      const rows = page.getByRole("list", { name: "Steps" }).locator("> li");
      await expect(rows.last()).toHaveAttribute("data-fired", "SessionEnd");

      const checked = { ...recording, unchecked: { ...recording.unchecked, ...NOT_ON_THE_PAGE } };
      const shown = async () => facts(accountOf({ steps: await rows.evaluateAll(stepsShown), caveats: [] }, {}));
      // The steps are drawn a moment after the verdict.
      await expect.poll(async () => differences(checked, await shown())).toEqual([]);
    });
  }
});
