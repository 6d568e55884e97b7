import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { downloadFrom, openDialog } from "./support/files";
import { card, commandBox, expectVerdict, lifecycle, monaco, openPlayground } from "./support/playground";
import { readingRoutes, routesOfEachKind } from "./support/routes";

async function seriousFaults(page) {
  // The dark theme changes colours and nothing else.
  const isDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  // The only frame is the sandbox, which admits no script from outside.
  const { violations } = await new AxeBuilder({ page })
    .exclude("iframe")
    .setLegacyMode()
    .options({
      iframes: false,
      resultTypes: ["violations"],
      ...(isDark && { runOnly: ["color-contrast", "link-in-text-block"] }),
    })
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
}

const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, reducedMotion: "reduce" });

    test("axe finds nothing serious on any kind of reading page", async ({ page }) => {
      test.slow();
      const faults = [];
      for (const route of routesOfEachKind()) {
        await page.goto(route);
        faults.push(...(await seriousFaults(page)));
      }
      expect(faults).toEqual([]);
    });

    test("axe finds nothing serious in the playground's panes and dialogs", async ({ page }) => {
      await openPlayground(page);
      await expect(monaco(page)).toContainText("ended here");
      const faults = await seriousFaults(page);
      for (const name of [/^Tests/, "Stress", "Environment", "settings.json", "Files", "Session"]) {
        await page.getByRole("tab", { name }).click();
        await page.waitForLoadState("networkidle");
        faults.push(...(await seriousFaults(page)));
      }
      await page.getByRole("button", { name: "Map", exact: true }).click();
      await page.getByRole("button", { name: "Add a recipe" }).click();
      await expect(page.getByLabel("Search the recipes")).toBeFocused();
      faults.push(...(await seriousFaults(page)));
      for (const name of ["Import", "Share", "Export"]) {
        await expect(await openDialog(page, name)).toBeVisible();
        faults.push(...(await seriousFaults(page)));
        await page.keyboard.press("Escape");
      }
      expect(faults).toEqual([]);
    });
  });
}

test("the main job needs no mouse", async ({ page }) => {
  async function tabTo(target, key = "Tab") {
    for (let presses = 0; presses < 150; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`Tab never reached ${target}`);
  }

  await openPlayground(page);
  await expect(monaco(page)).toBeVisible();
  await tabTo(lifecycle(page).getByRole("button", { name: "Add a hook to PreToolUse" }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByLabel("Program", { exact: true }));
  await page.keyboard.type("shred");
  await tabTo(commandBox(page));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("ls");
  await expectVerdict(page, "no-objection");
  await tabTo(page.getByRole("button", { name: "Export" }), "Shift+Tab");
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("button", { name: "Copy installer" }).last());
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("shred");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a shared link can be read, run and exported", async ({ page }) => {
    await openPlayground(page, { ...starterWorkspace(), name: "From a friend" });
    await expect(page.getByRole("status", { name: "Verdict" })).toBeInViewport({ ratio: 1 });
    await commandBox(page).fill("ls");
    await expectVerdict(page, "no-objection");

    await page.getByRole("navigation", { name: "Panes" }).getByRole("button", { name: "Lifecycle" }).tap();
    await card(page, "Blocks rm -rf").tap();
    await expect(monaco(page)).toContainText("MESSAGE=");
    expect(await overflows(page)).toBe(false);
    expect(await seriousFaults(page)).toEqual([]);

    const dialog = await openDialog(page, "Export");
    expect(String(await downloadFrom(dialog.getByRole("button", { name: "Download settings.json" })))).toContain(
      "block-rm.sh",
    );
  });

  test.describe("without scripts", () => {
    // The pages come whole from the server, and their scripts are most of the cost of a visit.
    test.use({ javaScriptEnabled: false });

    test("no reading page is wider than the screen", async ({ page }) => {
      const tooWide = [];
      for (const route of readingRoutes()) {
        await page.goto(route);
        if (await page.evaluate(() => document.documentElement.scrollWidth > 390)) tooWide.push(route);
      }
      expect(tooWide).toEqual([]);
    });
  });
});
