import type { Runtime } from "../runtime";

const FILES = [".env.local", ".env.development", ".env"];
const ASSIGNMENT = /^[ \t]*(?:export )?(\w+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|([^#\r\n]*))/gm;

/** Bun fills in the environment from the working folder's `.env` files, unasked. */
export function loadDotenv(runtime: Runtime): void {
  const { guest, cwd, env } = runtime;
  for (const file of FILES) {
    if (guest.fs.stat(`${cwd}/${file}`)?.kind !== "file") continue;
    const assignments = [...guest.fs.readText(`${cwd}/${file}`).matchAll(ASSIGNMENT)];
    for (const [, name = "", double, single, bare = ""] of assignments.reverse()) {
      if (Object.hasOwn(env, name)) continue;
      env[name] = double?.replaceAll("\\n", "\n") ?? single ?? bare.trim();
      if (env[name].includes("$")) runtime.caveat(`The playground's bun does not expand the \`$\` in ${file}.`, {});
    }
  }
}
