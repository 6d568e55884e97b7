import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { RECIPES } from "@/lib/content/recipes/catalog";
import { expectVerdict, lifecycle, openPlayground, verdict } from "./support/playground";

const FIRST_RUN = { timeout: 60_000 };
const describeBox = (scope) => scope.getByLabel("Describe what you want");
const composer = (page) => page.getByRole("region", { name: "Composer" });
const bestMatch = (scope) => scope.getByRole("list", { name: "Matching recipes" }).getByRole("listitem").first();

/** Typing before React has taken over would be lost. */
async function openLive(page, path) {
  await page.goto(path, { waitUntil: "networkidle" });
}

test.describe("before any script loads", () => {
  test.use({ javaScriptEnabled: false });

  test("every recipe is listed and has a page of its own", async ({ page, request }) => {
    await page.goto("recipes/");
    for (const { name, title } of RECIPES) {
      await expect(page.getByRole("link", { name: title, exact: true })).toHaveAttribute(
        "href",
        new RegExp(`/recipes/${name}/$`),
      );
      const html = await (await request.get(`recipes/${name}/`)).text();
      expect(/<title>(.*?)<\/title>/.exec(html)[1].replaceAll("&#x27;", "'")).toBe(`${title} · Hookline`);
    }
  });

  test("a recipe can be read, and links to the playground", async ({ page }) => {
    await page.goto("recipes/protect-main/");
    await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /force push/);
    for (const name of [
      "What it guarantees",
      "What it does not catch",
      "Why this event",
      "The one line to change",
      "Tests",
    ]) {
      await expect(page.getByRole("heading", { name })).toBeVisible();
    }
    await expect(page.locator("pre").first()).toContainText("BRANCHES=('main' 'master')");
    await expect(page.getByRole("link", { name: "Add", exact: true })).toHaveAttribute("href", /#v=1&add=/);
  });
});

test("the form rewrites the script, and Add merges it beside the current hooks", async ({ page }) => {
  await openPlayground(page);
  await openLive(page, "recipes/tests-must-pass/");
  await page.getByLabel("Tries before giving up").fill("12");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("use 1 to 7");
  await expect(page.getByRole("button", { name: "Add", exact: true })).toBeDisabled();

  await page.getByLabel("Tries before giving up").fill("2");
  await page.getByLabel("Test command").fill("cargo test 'a b'");
  await page.reload();
  await expect(page.locator("pre").first()).toContainText("TEST_COMMAND='cargo test '\\''a b'\\'''");

  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expect(lifecycle(page)).toContainText("tests-must-pass", FIRST_RUN);
  await expect(lifecycle(page)).toContainText("block-rm");
  await expectVerdict(page, "blocked", FIRST_RUN);
  await expect(page.getByText("cargo test 'a b' fails").first()).toBeVisible();
});

test("a recipe opens alone, and each of its tests can be run", async ({ page }) => {
  await openLive(page, "recipes/protect-files/");
  await page.getByRole("link", { name: "Open alone" }).click();
  await expect(lifecycle(page)).toContainText("protect-files", FIRST_RUN);
  await expectVerdict(page, "blocked", FIRST_RUN);
  await expect(lifecycle(page)).not.toContainText("block-rm");

  await openLive(page, "recipes/protect-files/");
  await page.getByRole("button", { name: "Run: Allows a write elsewhere" }).click();
  await expectVerdict(page, "no-objection", FIRST_RUN);
});

test("a description finds its recipe by keyboard, with the path filled in", async ({ page }) => {
  await openLive(page, "recipes/");
  await describeBox(page).fill("never let Claude edit db/schema.rb");
  await expect(bestMatch(page)).toContainText("Protect files and folders");
  await expect(bestMatch(page)).toContainText("PreToolUse fires before");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Claude may read, but not change")).toHaveValue("db/schema.rb");
});

test("with no good match it offers the composer", async ({ page }) => {
  await openLive(page, "recipes/");
  await describeBox(page).fill("translate my prompts to French");
  await expect(page.getByText("No recipe fits that")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toBeVisible(FIRST_RUN);
  await expect(composer(page).getByLabel("Message")).toHaveValue("translate my prompts to French");
});

test("a sentence that no recipe fits is shown as a rule, and added with tests that pass", async ({ page }) => {
  await openLive(page, "recipes/");
  await describeBox(page).fill("Ask before kubectl when the current context is prod");
  await expect(bestMatch(page)).toContainText("the output of kubectl config current-context is prod");
  await bestMatch(page).getByRole("button", { name: "Add: this rule" }).click();
  await expectVerdict(page, "asks", FIRST_RUN);
  await expect(page.getByText("4/4")).toBeVisible(FIRST_RUN);

  await composer(page).getByLabel("Field 2").selectOption({ label: "the current branch" });
  await composer(page).getByLabel("Value 2").fill("main, release");
  await expect(page.getByRole("group", { name: "Examples" })).toContainText("Let through", FIRST_RUN);
  await expect(lifecycle(page)).toContainText("the branch is main, release");
});

test("an added recipe keeps its form, switches and language included", async ({ page }) => {
  await openLive(page, "recipes/protect-main/");
  await page.getByLabel("Block --force-with-lease too").uncheck();
  await page.getByRole("button", { name: "Open alone" }).click();
  await expectVerdict(page, "blocked", FIRST_RUN);
  await page.keyboard.press("Escape");
  await expect(composer(page).getByLabel("Block --force-with-lease too")).not.toBeChecked();

  await composer(page).getByLabel("Protected branches").fill("trunk\na b");
  await expect(composer(page).getByRole("alert")).toContainText("whole branch name");
  await composer(page).getByLabel("Protected branches").fill("trunk\n");
  await composer(page).getByLabel("Block force pushes, to any branch").uncheck();
  await expectVerdict(page, "no-objection");
  await composer(page).getByLabel("Language").selectOption("node");
  await expect(page.getByText("protect-main.mjs").first()).toBeVisible();
  await expect(composer(page).getByLabel("Protected branches")).toHaveValue("trunk");
  await page.reload();
  await expect(composer(page).getByLabel("Language")).toHaveValue("node", FIRST_RUN);
  await expect(page.getByText("6/6")).toBeVisible(FIRST_RUN);
});

test("Ctrl-K adds a recipe without leaving the playground", async ({ page }) => {
  await openPlayground(page);
  await page.keyboard.press("ControlOrMeta+k");
  const dialog = page.getByRole("dialog", { name: "Find a recipe" });
  await expect(describeBox(dialog)).toBeFocused();
  await page.keyboard.type("don't stop until `make check` passes");
  await expect(bestMatch(dialog)).toContainText("make check");

  await page.route("**/scripts.json", (route) => route.abort(), { times: 1 });
  await bestMatch(dialog).getByRole("button").click();
  await expect(dialog.getByRole("alert")).toContainText("could not be loaded");

  await bestMatch(dialog).getByRole("button").click();
  await expect(dialog).toBeHidden();
  await expect(lifecycle(page)).toContainText("tests-must-pass");
  await expect(page.getByText("make check fails").first()).toBeVisible(FIRST_RUN);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the pages are accessible in ${colorScheme}, fit a phone and load no runtime`, async ({ page }) => {
    const heavy = [];
    page.on("request", (request) => /monaco|generated\//.test(request.url()) && heavy.push(request.url()));
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 800 });
    for (const path of ["recipes/", "recipes/stay-in-worktree/"]) {
      await openLive(page, path);
      if (path === "recipes/") await describeBox(page).fill("don't stop until the tests pass");
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
    expect(heavy).toEqual([]);
  });
}
