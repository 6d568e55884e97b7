import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { LOOPBACK, serve } from "@/bin/serve.mjs";
import { findChromium } from "../find-program";
import { history } from "./history";
import { typing, warmRun } from "./latency";
import { replay } from "./replay";
import { endurance, scale } from "./scale";
import { story } from "./story";
import { weight } from "./weight";

const PARTS = { warmRun, typing, story, replay, history, weight, scale, endurance };
const chosen = process.argv.slice(2);
const format = (value: number, unit: string): string => `${value.toFixed(value < 100 && value > 0 ? 1 : 0)} ${unit}`;

const server = serve("out", 0);
await once(server, "listening");
const browser = await chromium.launch({ executablePath: findChromium() });
const site = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log("| Measure | Result | Limit |\n| --- | --- | --- |");
for (const [part, measure] of Object.entries(PARTS)) {
  if (chosen.length > 0 && !chosen.includes(part)) continue;
  for (const { name, value, unit, limit } of await measure({ browser, site })) {
    const holds = limit === undefined || value <= limit;
    console.log(
      `| ${name} | ${format(value, unit)}${holds ? "" : " (over)"} | ${limit === undefined ? "" : format(limit, unit)} |`,
    );
    if (!holds) process.exitCode = 1;
  }
}
await browser.close();
server.close();
