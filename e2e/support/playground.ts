import { expect } from "@playwright/test";
import { encodeLink } from "@/lib/workspace/link";
import { SETTINGS, workspaceOf } from "@/lib/workspace/testing/workspaces";

export const verdict = (page) => page.getByRole("status", { name: "Verdict" });
export const lifecycle = (page) => page.getByRole("navigation", { name: "Lifecycle" });
export const commandBox = (page) => page.getByLabel("tool_input.command", { exact: true });

/** Waits for the current run to finish with this kind of verdict, or with "error". */
export async function expectVerdict(page, kind, options) {
  await expect(verdict(page).and(page.locator("[aria-busy=false]"))).toHaveAttribute("data-verdict", kind, options);
}

const editorGates = new WeakMap();

/** Monaco is a third of the cost of opening the page, so its download waits until a test looks for an editor. */
function editorGate(page) {
  if (!editorGates.has(page)) {
    const gate = {};
    gate.opened = new Promise((resolve) => (gate.open = resolve));
    editorGates.set(page, gate);
  }
  return editorGates.get(page);
}

/** Opens the playground, on its starter or on a workspace, and waits for the first result. */
export async function openPlayground(page, workspace) {
  await page.route("**/monaco/monaco.js", (route) => editorGate(page).opened.then(() => route.fallback()));
  await page.goto(workspace ? `./#${await encodeLink(workspace)}` : "./");
  await expect(verdict(page)).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
}

/** A workspace with one hook on `event`. A file that starts with `#!` gets its run bit. */
export function workspaceWith({ command, event = "PreToolUse", files = {}, ...rest }) {
  const settings = JSON.stringify({ hooks: { [event]: [{ hooks: [{ type: "command", command }] }] } }, null, 2);
  return workspaceOf({ [SETTINGS]: settings, ...files }, rest);
}

/** The Monaco editor whose label matches, once it has loaded. */
export function monaco(page, label = /^Editor for/) {
  editorGate(page).open();
  return page.locator(".monaco-editor").filter({ has: page.getByRole("textbox", { name: label }) });
}

/** Replaces an editor's text by pasting, which Monaco does not indent or complete. */
export async function replaceInEditor(page, text, label) {
  await monaco(page, label)
    .locator(".view-lines")
    .click({ position: { x: 5, y: 5 } });
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

async function expand(button) {
  if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
}

/** Each shows controls that the first screen keeps out of the way. */
export const showMoreSettings = (page) => expand(page.getByRole("button", { name: "More settings" }));
export const showPayloadOptions = (page) => expand(page.getByRole("button", { name: "Payload options" }));
export const showDetails = (page) => expand(page.getByRole("button", { name: "Details", exact: true }));

export const closeMap = (page) => page.getByRole("button", { name: "Close the map" }).click();
export const card = (page, name) =>
  lifecycle(page).getByRole("listitem").filter({ hasText: name }).getByRole("button").first();
