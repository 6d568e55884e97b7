import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const site = process.env.SITE_DIR ?? "out";
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => statSync(path.join(site, file)).isFile())
  .map((file) => file.replaceAll(path.sep, "/"))
  // Next's .txt files serve its client-side router, and the site uses plain links.
  .filter((file) => !/\.txt$|^(404|_not-found|service-worker)/.test(file))
  .sort();

const version = createHash("sha256");
for (const file of files) version.update(readFileSync(path.join(site, file)));

const isHeavy = (file: string): boolean => file.startsWith("generated/");
const integrityOf = (file: string): string =>
  `sha256-${createHash("sha256")
    .update(readFileSync(path.join(site, file)))
    .digest("base64")}`;
// A host may add to a page's HTML, so only the other files are checked.
const checked = files.filter((file) => !file.endsWith(".html"));

await build({
  entryPoints: ["lib/sandbox/offline/service-worker.ts"],
  outfile: path.join(site, "service-worker.js"),
  bundle: true,
  minify: true,
  define: {
    VERSION: JSON.stringify(version.digest("hex").slice(0, 12)),
    PAGES: JSON.stringify(files.filter((file) => !isHeavy(file)).map((file) => file.replace(/index\.html$/, ""))),
    INTEGRITY: JSON.stringify(Object.fromEntries(checked.map((file) => [file, integrityOf(file)]))),
    ON_REQUEST: JSON.stringify(files.filter(isHeavy)),
  },
});
