import { publicPath } from "../public-path";

/** What a shell hook needs to run. */
export const SANDBOX_OFFLINE = ["generated/manifest.json", "generated/worker.js", "generated/jq.wasm"];

/** Stores every page for use offline, then `files`, and from then on each editor or interpreter file that gets loaded. */
export async function keepOffline(files: readonly string[] = []): Promise<void> {
  if (process.env.NODE_ENV !== "production") return;
  try {
    await navigator.serviceWorker.register(publicPath("service-worker.js"));
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage(files);
    const observer = new PerformanceObserver((list) => active?.postMessage(list.getEntries().map(({ name }) => name)));
    observer.observe({ type: "resource", buffered: true });
  } catch {
    // Without service workers, as over plain HTTP or with storage blocked, the site works online only.
  }
}
