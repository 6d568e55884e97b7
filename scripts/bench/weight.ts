import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { withPlayground, type Bench, type Figure } from "./page";

function gzippedKilobytes(urls: string[]): number {
  const files = new Set(urls.map((url) => `out${new URL(url).pathname.replace(/\/$/, "/index.html")}`));
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

export async function weight(bench: Bench): Promise<Figure[]> {
  const { loads, interactive, verdict } = await withPlayground(bench, undefined, (page) =>
    page.evaluate(() => ({
      loads: performance
        .getEntries()
        .filter((entry) => entry instanceof PerformanceResourceTiming)
        .map(({ name, startTime, responseEnd }) => ({ name, startTime, responseEnd })),
      // The first run starts as soon as the page takes input.
      interactive: performance.getEntriesByName("hookline:run")[0]?.startTime ?? Infinity,
      verdict:
        performance.getEntriesByName("hookline:run").map(({ startTime, duration }) => startTime + duration)[0] ??
        Infinity,
    })),
  );
  const before = (time: number): string[] =>
    loads.filter(({ name, startTime }) => startTime < time && name.startsWith("http")).map(({ name }) => name);
  const scriptsAtStart = loads.filter(({ name, responseEnd }) => responseEnd < interactive && name.endsWith(".js"));
  const isInterpreter = (url: string): boolean => /generated\/(python|node)/.test(url);

  // What the service worker stores for lessons offline holds up no page.
  const reader = await bench.browser.newPage({ serviceWorkers: "block" });
  const heavy: string[] = [];
  reader.context().on("request", (request) => request.url().includes("/generated/") && heavy.push(request.url()));
  for (const route of ["recipes/", "recipes/protect-files/", "learn/stdin/", "learn/beliefs/", "events/Stop/"])
    await reader.goto(bench.site + route, { waitUntil: "networkidle" });
  await reader.close();

  return [
    {
      name: "JS loaded before the page responds",
      value: gzippedKilobytes(scriptsAtStart.map(({ name }) => name)),
      unit: "KB",
      limit: 250,
    },
    {
      name: "Everything asked for before the first verdict",
      value: gzippedKilobytes(before(verdict)),
      unit: "KB",
      limit: 1200,
    },
    {
      name: "Monaco before the first verdict",
      value: gzippedKilobytes(before(verdict).filter((url) => url.includes("monaco"))),
      unit: "KB",
      limit: 0,
    },
    {
      name: "Python and Node, when unused",
      value: gzippedKilobytes(before(Infinity).filter(isInterpreter)),
      unit: "KB",
      limit: 0,
    },
    { name: "Editor and sandbox on reading pages", value: gzippedKilobytes(heavy), unit: "KB", limit: 0 },
    { name: "First verdict, from navigation", value: verdict, unit: "ms" },
  ];
}
