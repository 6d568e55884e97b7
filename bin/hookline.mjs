#!/usr/bin/env node
// @ts-check
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { LOOPBACK, serve } from "./serve.mjs";

const USAGE = `Usage: hookline [--port N]

Serves the Hookline playground on ${LOOPBACK}, to this machine only.

  -p, --port N   the port (default: $PORT, or else 3000; 0 picks a free one)
  -h, --help     list the commands: open, check, test, run, add, replay and share`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`hookline: ${message}`);
  process.exit(1);
}

/** @returns {{ port?: string }} */
function readOptions() {
  try {
    return parseArgs({ options: { port: { type: "string", short: "p" } } }).values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

/**
 * @param {string} path
 * @returns {URL}
 */
function built(path) {
  const url = new URL(`../${path}`, import.meta.url);
  return existsSync(url) ? url : fail("the site is not built. Run `npm run build` first.");
}

function serveSite() {
  const { port = process.env.PORT || "3000" } = readOptions();
  if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`"${port}" is not a port. Give a number from 0 to 65535.`);
  const server = serve(fileURLToPath(new URL(".", built("out/index.html"))), Number(port));
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    fail(error.code === "EADDRINUSE" ? `port ${port} is in use. Choose another with --port or PORT.` : error.message);
  });
  server.on("listening", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Hookline is at http://${LOOPBACK}:${address.port}/`);
  });
}

const args = process.argv.slice(2);
const FOR_THE_COMMAND = /^(-h|--help|-V|--version|open|check|test|run|add|replay|share)$/;
const isCommand = /^[^-]/.test(args[0] ?? "") || args.some((arg) => FOR_THE_COMMAND.test(arg));
if (isCommand) await (await import(built("dist/main.js").href)).main(args);
else serveSite();
