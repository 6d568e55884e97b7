import { parentFolder } from "../../paths";
import { sourceUrl } from "../call-stack";
import { fileUrlOf } from "../modules/url";
import type { Runtime } from "../runtime";
import { isInline } from "./parse";
import { HOOKS } from "./rewrite";

/** What rewritten code calls. */
export interface ModuleHooks {
  at(line: number): void;
  typeOf(probe: () => string): string;
  import(specifier: unknown, options?: object): Promise<unknown>;
  meta: object;
}

export function createHooks(
  runtime: Runtime,
  file: string,
  text: string,
  load: ModuleHooks["import"],
  isMain: boolean,
): ModuleHooks {
  const { guest, stack, command } = runtime;
  const lines = text.split("\n");
  const seen = new Set<number>();
  const folder = parentFolder(file);
  const bunsOwn = { main: isMain, dir: folder, path: file, env: runtime.env };
  return {
    at(line) {
      guest.journal.throwIfStopped();
      // Code from `-e` or stdin has no file, and belongs to the shell's line.
      if (isInline(file)) return;
      stack.latest = { file, line };
      if (seen.has(line)) return;
      seen.add(line);
      guest.trace({ file, line, text: lines[line - 1]?.trim() ?? "" });
    },
    typeOf(probe) {
      try {
        return probe();
      } catch {
        return "undefined";
      }
    },
    import: load,
    meta: {
      url: fileUrlOf(runtime, file).href,
      filename: runtime.shown(file),
      dirname: runtime.shown(folder),
      ...(command.launcher === "bun" && bunsOwn),
    },
  };
}

/** Evaluates the text of a function. Its free names are looked up in `locals`, then in `scope`. */
export function compile<Compiled>(
  source: string,
  file: string,
  scope: object,
  locals: object,
  hooks: ModuleHooks,
): Compiled {
  const name = isInline(file) ? "" : `//# sourceURL=${sourceUrl(file)}`;
  // The wrapper shares the first line, so that the engine's line numbers are the file's.
  const wrapper = `(function () { with (this.scope) with (this.locals) return (${HOOKS}) => ${source} })\n${name}`;
  const wrap = (0, eval)(wrapper) as () => (hooks: ModuleHooks) => Compiled;
  return wrap.call({ scope, locals })(hooks);
}
