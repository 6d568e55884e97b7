import { expect, test } from "@playwright/test";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { givenText } from "@/lib/content/learn/lesson";
import { LESSONS } from "@/lib/content/learn/lessons";
import { expectVerdict, monaco, replaceInEditor } from "./support/playground";

const checks = (page) => page.getByRole("status", { name: "Checks" });

test("a lesson loads nothing heavy until asked, checks each edit, and remembers progress", async ({ page }) => {
  const heavy = [];
  page.on("request", (request) => request.url().includes("/generated/") && heavy.push(request.url()));
  await page.goto("learn/lifecycle/", { waitUntil: "networkidle" });
  expect(heavy).toEqual([]);

  await page.getByRole("button", { name: "Run the checks" }).click();
  await expect(checks(page)).toHaveText("0 of 2 checks pass.");
  const hooksOn = (name) => page.getByRole("figure").getByRole("group", { name, exact: true }).getByRole("listitem");
  await expect(hooksOn("PostToolUse")).toHaveCount(1);
  await replaceInEditor(page, givenText(LESSONS[0]).replace("PostToolUse", "PreToolUse"));
  await expect(checks(page)).toContainText("Solved");
  await expect(hooksOn("PreToolUse")).toHaveCount(1);

  await page.goto("learn/");
  await page.getByRole("link", { name: /^Done The lifecycle/ }).click();
  await expect(page.getByRole("textbox", { name: /^Editor/ })).toHaveValue(/PreToolUse/);
  await expect(checks(page)).toHaveText("You have solved this lesson.");
  await page.getByRole("button", { name: "Open in the playground" }).click();
  await expectVerdict(page, "blocked");
});

test("the solution solves a lesson, and starting over undoes it", async ({ page }) => {
  await page.goto("learn/stdin/", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Use the solution" }).click();
  await expect(checks(page)).toContainText("Solved");
  await expect(monaco(page)).toContainText("input=$(cat)");
  await page.getByRole("button", { name: "Start over" }).click();
  await expect(checks(page)).toHaveText("1 of 3 checks pass.");
});

test("a prediction is judged by a run", async ({ page }) => {
  await page.goto("learn/beliefs/", { waitUntil: "networkidle" });
  const question = page.getByRole("list", { name: "Questions" }).getByRole("listitem").first();
  await question.getByRole("button", { name: "It goes ahead" }).click();
  await expect(question.getByRole("status")).toContainText("Not so. The run says: It is blocked.");
  await question.getByRole("button", { name: "It is blocked" }).click();
  await expect(question.getByRole("status")).toContainText("Right.");
  await page.reload();
  await expect(question.getByRole("status")).toContainText("Right.");
});

test("the reference says that PreCommit does not exist, and runs the way to get it", async ({ page }) => {
  await page.goto("events/", { waitUntil: "networkidle" });
  await page.getByRole("searchbox").fill("pre-commit");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["There is no PreCommit event"]);
  await page.getByRole("link", { name: "Run it in the playground" }).click();
  await expectVerdict(page, "blocked");
});

test("a cell of an event's table opens its run", async ({ page }) => {
  await page.goto("events/Stop/");
  await page
    .getByRole("row", { name: /exit 2/ })
    .getByRole("cell")
    .last()
    .click();
  await expectVerdict(page, "blocked");
  await expect(page.getByRole("region", { name: "Payload" }).getByRole("heading")).toHaveText("Stop");
});

test("no kind of page scrolls sideways or clips a table on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of ["./", "events/", "events/PreToolUse/", "learn/", "learn/lifecycle/", "recipes/protect-files/"]) {
    await page.goto(path);
    const rightmost = await page
      .locator("header a, header button, table")
      .evaluateAll((all) =>
        Math.max(document.documentElement.scrollWidth, ...all.map((each) => each.getBoundingClientRect().right)),
      );
    expect(rightmost, path).toBeLessThanOrEqual(320);
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("lessons and event pages are readable, each with its own title and description", async ({ page }) => {
    const paths = [
      ...LESSONS.map(({ name }) => `learn/${name}/`),
      "learn/beliefs/",
      ...EVENT_NAMES.map((name) => `events/${name}/`),
    ];
    const descriptions = new Set();
    for (const path of paths) {
      await page.goto(path);
      expect(await page.title()).toContain(await page.getByRole("heading", { level: 1 }).innerText());
      expect((await page.getByRole("main").innerText()).length).toBeGreaterThan(600);
      descriptions.add(await page.locator("meta[name=description]").getAttribute("content"));
    }
    expect(descriptions.size).toBe(paths.length);
  });
});
