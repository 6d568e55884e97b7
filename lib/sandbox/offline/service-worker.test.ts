import { createHash } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";

const FILE = "https://hookline.test/generated/jq.wasm";
const HASH = `sha256-${createHash("sha256").update("intact").digest("base64")}`;

/** Starts the service worker with no network, and with `stored` as its copy of the file. */
async function startOffline(stored?) {
  const copies = new Map(stored ? [[FILE, stored]] : []);
  const listeners = {};
  const cache = {
    match: async (url) => (copies.has(url) ? new Response(copies.get(url)) : undefined),
    delete: async (url) => copies.delete(url),
    add: vi.fn(async () => {}),
  };
  const globals = {
    VERSION: "1",
    PAGES: [],
    ON_REQUEST: ["generated/jq.wasm"],
    INTEGRITY: { "generated/jq.wasm": HASH },
    self: {
      registration: { scope: "https://hookline.test/" },
      addEventListener: (name, listener) => (listeners[name] = listener),
    },
    caches: { open: async () => cache },
    fetch: () => Promise.reject(new TypeError("offline")),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.resetModules();
  await import("./service-worker");
  return {
    copies,
    cache,
    keep: () => new Promise((waitUntil) => listeners.message({ data: [FILE], waitUntil })),
    reload: () =>
      new Promise((respondWith) => listeners.fetch({ request: new Request(FILE, { cache: "reload" }), respondWith })),
  };
}

afterEach(() => vi.unstubAllGlobals());

test("a file is stored only under its hash, and asked for again if it fails", async () => {
  const { cache, keep } = await startOffline();
  cache.add.mockRejectedValueOnce(new TypeError("integrity"));
  await keep();
  expect(cache.add.mock.calls.map(([request]) => [request.cache, request.integrity])).toEqual([
    ["no-cache", HASH],
    ["reload", HASH],
  ]);
});

test.each([
  ["intact", true],
  ["damaged", false],
])("when the page doubts a copy that is %s, keeping it is %s", async (stored, isKept) => {
  const { copies, reload } = await startOffline(stored);
  expect([(await reload()).ok, copies.has(FILE)]).toEqual([isKept, isKept]);
});
