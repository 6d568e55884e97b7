import { resolvePath } from "../paths";
import { toText } from "@/lib/shell/bytes";
import { loadDotenv } from "./bun/dotenv";
import type { Loader } from "./loader/loader";
import type { Runtime } from "./runtime";

/** Options that we follow, or that change nothing that a hook can notice. */
const UNDERSTOOD =
  /^(-[eprc]|-pe|--(eval|print|require|check|input-type|no-warnings|no-deprecation|disable-warning|enable-source-maps|max-old-space-size|experimental-(strip|transform)-types))$/;
const WITHOUT_EFFECT = /^--(no-warnings|no-deprecation|disable-warning|enable-source-maps|max[-_]old)/;
const STRIPS_TYPES = ["--experimental-strip-types", "--experimental-transform-types"];

/** Runs what the command line names. An ES module finishes later, with the promise that is returned. */
export function startProgram(runtime: Runtime, loader: Loader): Promise<void> | undefined {
  const { guest, cwd } = runtime;
  const { launcher, options, inline, script } = runtime.command;
  const has = (...names: string[]): boolean => names.some((name) => options.has(name));

  if (launcher === "node") {
    for (const name of options.keys()) {
      if (!UNDERSTOOD.test(name)) runtime.caveat(`The playground's Node ignores \`${name}\`.`);
    }
    const given = runtime.env.NODE_OPTIONS?.split(/\s+/).filter((word) => word.startsWith("-")) ?? [];
    for (const word of given.filter((each) => !WITHOUT_EFFECT.test(each)))
      runtime.caveat(`The playground's Node ignores \`${word}\` in NODE_OPTIONS.`);
    const preload = options.get("-r") ?? options.get("--require");
    if (preload) loader.requireFrom(`${cwd}/`)(preload);
    if (/\.[cm]?ts$/.test(script ?? "") && !has(...STRIPS_TYPES)) {
      runtime.caveat("Node runs TypeScript by itself only from version 22.18 on. An older one fails here.");
    }
  }

  if (launcher === "bun") loadDotenv(runtime);

  if (script === undefined) {
    const source = inline ?? toText(guest.read());
    return loader.runInline(source, inline === undefined ? "[stdin]" : "[eval]", has("-p", "--print", "-pe"));
  }
  if (launcher === "bun" && !/[./]/.test(script) && !guest.fs.stat(resolvePath(cwd, script))) {
    const message = "The playground's bun only runs files. Script this command's reply to see what happens then.";
    guest.caveat({ message, program: guest.process.argv });
  }
  return loader.runMain(resolvePath(cwd, runtime.locate(script)), has("-c", "--check"));
}
