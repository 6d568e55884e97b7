import { onDisk, parentFolder, resolvePath } from "../../paths";
import type { Builtins } from "../modules";
import { fileURLToPath } from "../modules/url";
import { withCode, wrongType, type Runtime } from "../runtime";
import { compile, createHooks, type ModuleHooks } from "./compile";
import { EsModule, importable, moduleSource, type Importable, type ModuleBody } from "./es-module";
import { parseScript, type Format, type Parsed } from "./parse";
import { declaredFormat, findModule, isPath } from "./resolve";
import { rewrite } from "./rewrite";

export type Require = (specifier: string) => unknown;

interface CommonJsModule {
  id: string;
  filename: string;
  exports: unknown;
}

interface Source extends Parsed {
  file: string;
  text: string;
}

/** Finds, loads and links a program's modules. */
export class Loader {
  private readonly required: Record<string, CommonJsModule> = Object.create(null);
  private readonly imported = new Map<string, Importable>();
  private mainFile = "";
  /** bun and tsx let CommonJS and ES modules mix, and find files by part of their name. */
  private readonly lenient: boolean;

  constructor(
    private readonly runtime: Runtime,
    private readonly builtins: Builtins,
    private readonly scope: Record<string, unknown>,
  ) {
    this.lenient = runtime.command.launcher !== "node";
  }

  runMain(path: string, onlyCheck: boolean): Promise<void> | undefined {
    this.mainFile = this.resolve(path, path, "require");
    const source = this.read(this.mainFile);
    if (onlyCheck) return undefined;
    if (source.format === "module") return this.runModule(source);
    this.runCommonJs(source);
    return undefined;
  }

  runInline(text: string, name: string, prints: boolean): Promise<void> | undefined {
    const { cwd, command } = this.runtime;
    const file = resolvePath(cwd, name);
    const format = command.options.get("--input-type") as Format | undefined;
    const source = { ...parseScript(text, file, format, this.lenient), file, text };
    // Inline code can use the built-in modules without importing them.
    for (const builtin of this.builtins.names) this.scope[builtin] = this.builtins.get(builtin);
    if (source.format === "module") return this.runModule(source);
    const value = this.runCommonJs(source, prints);
    if (prints) (this.scope.console as Console).log(value);
    return undefined;
  }

  requireFrom(from: string): Require {
    const require: Require = (specifier) => {
      if (typeof specifier !== "string") throw wrongType("id", "string", specifier);
      return this.builtins.get(specifier) ?? this.require(this.resolve(specifier, from, "require"));
    };
    const resolve = (specifier: string): string =>
      this.builtins.get(specifier) ? specifier : this.resolve(specifier, from, "require");
    return Object.assign(require, { resolve, cache: this.required, main: this.required[this.mainFile] });
  }

  private resolve(specifier: string, from: string, verb: "require" | "import"): string {
    const { runtime } = this;
    const named = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
    const path = onDisk(named, runtime.guest.process.system.setup.environment);
    const search = this.lenient ? "lenient" : verb === "import" ? "exact" : "require";
    const found = findModule(runtime.guest.fs, path, parentFolder(from), search);
    if (found) return found;
    if (!isPath(path) || path.includes("/node_modules/")) {
      runtime.caveat(`The playground has no module \`${path}\`, so it was not found here. Your machine may have it.`);
    } else {
      const subject = resolvePath(parentFolder(from), path);
      runtime.guest.mishap({ kind: "unopened", subject, ...runtime.stack.place() });
    }
    if (verb === "require") throw withCode(new Error(`Cannot find module '${path}'`), "MODULE_NOT_FOUND");
    const missing = isPath(path) ? `module '${resolvePath(parentFolder(from), path)}'` : `package '${path}'`;
    throw withCode(new Error(`Cannot find ${missing} imported from ${from}`), "ERR_MODULE_NOT_FOUND");
  }

  private read(file: string): Source {
    const { fs } = this.runtime.guest;
    const text = fs.readText(file);
    const declared = declaredFormat(fs, file);
    const isFree = this.runtime.command.launcher === "bun" || (this.lenient && declared === "commonjs");
    return { ...parseScript(text, file, isFree ? undefined : declared, /\.([cm]?ts|tsx)$/.test(file)), file, text };
  }

  private hooksFor({ file, text }: Source): ModuleHooks {
    const load: ModuleHooks["import"] = async (specifier, options) => {
      await undefined;
      const module = this.import(String(specifier), file, options !== undefined);
      await module.evaluate();
      return module.namespace;
    };
    return createHooks(this.runtime, file, text, load, file === this.mainFile);
  }

  private commonJsNames(file: string, module: CommonJsModule): object {
    const require = this.requireFrom(file);
    const [__filename, __dirname] = [file, parentFolder(file)].map((path) => this.runtime.shown(path));
    return { exports: module.exports, require, module, __filename, __dirname };
  }

  private require(file: string): unknown {
    const known = this.required[file];
    if (known) return known.exports;
    if (file.endsWith(".json")) {
      const exports: unknown = JSON.parse(this.runtime.guest.fs.readText(file).replace(/^\uFEFF/, ""));
      this.required[file] = { id: file, filename: file, exports };
      return exports;
    }
    const source = this.read(file);
    if (source.format === "commonjs") {
      this.runCommonJs(source);
      return this.required[file]?.exports;
    }
    const module = this.imported.get(file) ?? this.link(source);
    if (!module.evaluate()) return module.namespace;
    throw withCode(
      new Error("require() cannot be used on an ESM graph with top-level await."),
      "ERR_REQUIRE_ASYNC_MODULE",
    );
  }

  /** With `asExpression`, returns the value of the last statement. */
  private runCommonJs(source: Source, asExpression = false): unknown {
    const { file } = source;
    const module = (this.required[file] = { id: file === this.mainFile ? "." : file, filename: file, exports: {} });
    const locals = Object.assign(Object.create(null) as object, this.commonJsNames(file, module));
    const body = asExpression ? `return eval(${JSON.stringify(source.code)})` : rewrite(source).body;
    const run = compile<() => unknown>(`function () { ${body}\n}`, file, this.scope, locals, this.hooksFor(source));
    try {
      return run.call(module.exports);
    } catch (error) {
      Reflect.deleteProperty(this.required, file);
      throw error;
    }
  }

  private async runModule(source: Source): Promise<void> {
    const module = this.link(source);
    // As in Node, a module's body is itself a microtask, so its promises come before `process.nextTick`.
    await undefined;
    await module.evaluate();
  }

  private import(specifier: string, from: string, hasAttributes: boolean): Importable {
    const builtin = this.builtins.get(specifier);
    if (builtin) {
      const module = importable(() => builtin);
      void module.evaluate();
      return module;
    }
    const file = this.resolve(specifier, from, "import");
    const isJson = file.endsWith(".json");
    if (isJson && !hasAttributes && !this.lenient) {
      const message = `Module "file://${file}" needs an import attribute of type "json"`;
      throw withCode(new TypeError(message), "ERR_IMPORT_ASSERTION_TYPE_MISSING");
    }
    const known = this.imported.get(file);
    if (known) return known;
    const source = isJson ? undefined : this.read(file);
    if (source?.format === "module") return this.link(source);
    const module = importable(() => this.require(file));
    this.imported.set(file, module);
    return module;
  }

  private link(source: Source): EsModule {
    const { file } = source;
    const { guest, command, stack } = this.runtime;
    const module = new EsModule(file);
    const rewritten = rewrite(source);
    // tsx compiles to CommonJS unless the package says otherwise.
    const becomesCommonJs = command.launcher === "tsx" && declaredFormat(guest.fs, file) !== "module";
    if (becomesCommonJs && rewritten.awaits) {
      throw new Error('Transform failed: Top-level await is currently not supported with the "cjs" output format');
    }
    if (becomesCommonJs || command.launcher === "bun") {
      const shadow = (this.required[file] = { id: file, filename: file, exports: module.namespace });
      Object.assign(module.locals, this.commonJsNames(file, shadow));
    }

    this.imported.set(file, module);
    const body = compile<ModuleBody>(moduleSource(rewritten), file, this.scope, module.locals, this.hooksFor(source));
    module.link(body, rewritten.links, ({ specifier, line, hasAttributes }) => {
      stack.latest = { file, line };
      return this.import(specifier, file, hasAttributes);
    });
    return module;
  }
}
