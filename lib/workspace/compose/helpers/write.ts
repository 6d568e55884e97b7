// Run after a change to a helper or a table: copies the tables in, and keeps each new text as an edition.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EDITIONS } from "./editions";
import { withTables } from "./tables";

const FOLDER = "lib/workspace/compose/helpers";

const current = readdirSync(join(FOLDER, "lib")).map((name) => {
  const path = join(FOLDER, "lib", name);
  const text = withTables(readFileSync(path, "utf8"));
  writeFileSync(path, text);
  return { name, id: createHash("sha256").update(text).digest("hex").slice(0, 8), text };
});
const earlier = EDITIONS.filter(({ id }) => !current.some((edition) => edition.id === id));
writeFileSync(join(FOLDER, "editions.json"), `${JSON.stringify([...earlier, ...current], null, 2)}\n`);

// A first visit waits for the starter's helper, so that one also stands apart from all the editions.
const forStarter = current.find(({ name }) => name === "commands.sh");
writeFileSync(join(FOLDER, "for-starter.json"), `${JSON.stringify({ text: forStarter?.text }, null, 2)}\n`);
