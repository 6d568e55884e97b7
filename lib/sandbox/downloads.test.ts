import { createHash } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";

const GOOD = "the real bytes";
const MANIFEST = JSON.stringify({
  "node.js": { size: GOOD.length, sha256: createHash("sha256").update(GOOD).digest("hex") },
});

/** A fresh page, whose server answers with each of `bodies` in turn. */
async function pageServing(...bodies) {
  const modes = [];
  vi.resetModules();
  vi.stubGlobal("fetch", async (url, { cache }) => {
    if (url.endsWith("manifest.json")) return new Response(MANIFEST);
    modes.push(cache);
    return new Response(bodies.shift());
  });
  const { download } = await import("./downloads");
  return { modes, text: async () => new TextDecoder().decode(await download("node.js")) };
}

afterEach(() => vi.unstubAllGlobals());

test.each(["the real", "the reel bytes", "<html>Sign in</html>"])(
  "“%s” is fetched again, past every cache",
  async (bad) => {
    const { modes, text } = await pageServing(bad, GOOD);
    expect([await text(), await text()]).toEqual([GOOD, GOOD]);
    expect(modes).toEqual(["default", "reload"]);
  },
);

test("a file that stays damaged is named and not kept", async () => {
  const { text } = await pageServing("bad", "bad", GOOD);
  await expect(text()).rejects.toThrow(/node\.js.*damaged/);
  expect(await text()).toBe(GOOD);
});
