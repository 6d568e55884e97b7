// Bundled by scripts/build-offline.ts, which fills in these four. Paths are relative to the site's root.
declare const VERSION: string;
declare const PAGES: string[];
declare const ON_REQUEST: string[];
declare const INTEGRITY: Record<string, string>;

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { data: string[] };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
// TypeScript's own worker types cannot share a project with the DOM's.
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name]) => void): void;
};

const { scope } = self.registration;
const PREFIX = `hookline ${scope} `;
const CACHE = PREFIX + VERSION;
const urlOf = (path: string): string => new URL(path, scope).href;
const KNOWN = new Set([...PAGES, ...ON_REQUEST].map(urlOf));

const HASHES = new Map(Object.entries(INTEGRITY).map(([path, hash]) => [urlOf(path), hash]));

/** A file that arrives damaged fails its hash, and is asked for once more, past the browser's own cache. */
async function keep(urls: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const url of urls) {
    if (!KNOWN.has(url) || (await cache.match(url))) continue;
    const add = (mode: RequestCache): Promise<void> =>
      cache.add(new Request(url, { cache: mode, integrity: HASHES.get(url) }));
    await add("no-cache").catch(() => add("reload"));
  }
}

/** The page asks again with `reload` for a file that it found damaged. If our copy fails its hash, that goes too. */
async function storedCopy(url: string, isSuspect: boolean): Promise<Response> {
  const cache = await caches.open(CACHE);
  const copy = isSuspect && HASHES.has(url) ? await cache.match(url) : undefined;
  if (copy) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await copy.arrayBuffer()));
    if (`sha256-${btoa(String.fromCharCode(...digest))}` !== HASHES.get(url)) await cache.delete(url);
  }
  return (await cache.match(url)) ?? Response.error();
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(keep(PAGES.map(urlOf)).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions().then(() => self.clients.claim())));
self.addEventListener("message", (event) => event.waitUntil(keep(event.data.map(urlOf))));

// The network comes first, so a new release shows at once and another app on the same local port is never shadowed.
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = [origin + pathname, `${origin}${pathname}/`].find((each) => KNOWN.has(each));
  if (!url || event.request.method !== "GET") return;
  event.respondWith(fetch(event.request).catch(() => storedCopy(url, event.request.cache === "reload")));
});

export {};
