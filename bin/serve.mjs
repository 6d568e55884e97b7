// @ts-check
import { createReadStream, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { pipeline } from "node:stream";

export const LOOPBACK = "127.0.0.1";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * @param {string} root
 * @param {string} url
 * @returns {{ status: number, file?: string, location?: string }}
 */
function route(root, url) {
  try {
    const { pathname, search } = new URL(url, `http://${LOOPBACK}`);
    // Normalised as an absolute path first, so that `..` cannot climb out of the root.
    const file = path.join(root, path.normalize(decodeURIComponent(pathname)));
    if (statSync(file).isFile()) return { status: 200, file };
    if (!pathname.endsWith("/")) return { status: 301, location: `./${path.posix.basename(pathname)}/${search}` };
    if (statSync(path.join(file, "index.html")).isFile()) return { status: 200, file: path.join(file, "index.html") };
  } catch {
    // No such file, or an address that cannot name one.
  }
  return { status: 404, file: path.join(root, "404.html") };
}

/**
 * @param {string} root
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
export function sendFile(root, request, response) {
  const { status, file, location } = route(root, request.url ?? "/");
  if (!file) return void response.writeHead(status, { location }).end();
  response.writeHead(status, { "content-type": CONTENT_TYPES[path.extname(file)] ?? "application/octet-stream" });
  pipeline(createReadStream(file), response, () => response.end());
}

/**
 * Serves a folder of static files, on loopback only.
 * @param {string} root
 * @param {number} port
 * @returns {import("node:http").Server}
 */
export function serve(root, port) {
  return createServer((request, response) => sendFile(root, request, response)).listen(port, LOOPBACK);
}
