#!/usr/bin/env node
// @ts-check
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { LOOPBACK, serve } from "./serve.mjs";

const USAGE = `Usage: hookline [--port N]

Serves the Hookline playground on ${LOOPBACK}, to this machine only.

  -p, --port N   the port (default: $PORT, or else 3000; 0 picks a free one)
  -h, --help     show this text`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`hookline: ${message}`);
  process.exit(1);
}

/** @returns {{ port?: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({ options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } } })
      .values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

const { help, port = process.env.PORT || "3000" } = readOptions();
const site = fileURLToPath(new URL("../out", import.meta.url));

if (help) console.log(USAGE);
else if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`"${port}" is not a port. Give a number from 0 to 65535.`);
else if (!existsSync(`${site}/index.html`)) fail("the site is not built. Run `npm run build` first.");
else {
  const server = serve(site, Number(port));
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    fail(error.code === "EADDRINUSE" ? `port ${port} is in use. Choose another with --port or PORT.` : error.message);
  });
  server.on("listening", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Hookline is at http://${LOOPBACK}:${address.port}/`);
  });
}
