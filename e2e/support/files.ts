import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Writes a tree of text files, and gives back its folder. */
export function writeTree(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The bytes that a click on this control downloads. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

export async function openDialog(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  return page.getByRole("dialog", { name });
}

/** A file for `setInputFiles`. */
export const upload = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
