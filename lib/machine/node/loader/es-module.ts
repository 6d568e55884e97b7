import { BadSyntax } from "./parse";
import type { Link, Rewritten } from "./rewrite";

export type Namespace = Record<string, unknown>;

/** Anything that can be imported. */
export interface Importable {
  namespace: Namespace;
  /** Returns a promise only if it, or something it imports, awaits at its top level. */
  evaluate(): Promise<void> | undefined;
}

/** Pauses once its exports are declared, so that modules in a cycle find each other's functions. */
export type ModuleBody = (declare: (getters: [string, () => unknown][]) => void) => Generator | AsyncGenerator;

function expose(target: object, name: string, get: () => unknown): void {
  Object.defineProperty(target, name, { get, enumerable: true, configurable: true });
}

export function moduleSource({ body, exports, awaits }: Rewritten): string {
  const getters = exports.map(([name, local]) => `[${JSON.stringify(name)}, () => ${local}]`);
  return `${awaits ? "async " : ""}function* () { "use strict"; arguments[0]([${getters.join()}]); yield; ${body}\n}`;
}

export class EsModule implements Importable {
  readonly namespace: Namespace = Object.create(null, { [Symbol.toStringTag]: { value: "Module" } });
  /** Its imports, as getters, so that they stay live. */
  readonly locals: Namespace = Object.create(null);
  private readonly dependencies = new Set<Importable>();
  private body: Generator | AsyncGenerator | undefined;
  private evaluation: Promise<void> | undefined;

  constructor(private readonly file: string) {}

  link(body: ModuleBody, links: Link[], find: (link: Link) => Importable): void {
    this.body = body.call(undefined, (getters) => getters.forEach(([name, get]) => expose(this.namespace, name, get)));
    void this.body.next();
    for (const link of links) this.bind(link, find(link));
  }

  evaluate(): Promise<void> | undefined {
    const { body } = this;
    this.body = undefined;
    if (body) this.evaluation = this.runAfter([...this.dependencies], body);
    return this.evaluation;
  }

  private runAfter(dependencies: Importable[], body: Generator | AsyncGenerator): Promise<void> | undefined {
    for (const [index, dependency] of dependencies.entries()) {
      const pending = dependency.evaluate();
      if (pending) return pending.then(() => this.runAfter(dependencies.slice(index + 1), body));
    }
    const step = body.next();
    return step instanceof Promise ? step.then(() => undefined) : undefined;
  }

  private bind({ specifier, line, name, local, exported }: Link, source: Importable): void {
    this.dependencies.add(source);
    if (name === undefined) return;
    if (name !== "*" && source instanceof EsModule && !(name in source.namespace)) {
      const message = `The requested module '${specifier}' does not provide an export named '${name}'`;
      throw new BadSyntax(message, { file: this.file, line });
    }
    const get = (): unknown => (name === "*" ? source.namespace : source.namespace[name]);
    if (local !== undefined) expose(this.locals, local, get);
    else if (exported !== "*") expose(this.namespace, exported ?? name, get);
    else {
      const names = Object.keys(source.namespace).filter((other) => other !== "default" && !(other in this.namespace));
      for (const other of names) expose(this.namespace, other, () => source.namespace[other]);
    }
  }
}

/** Shows a CommonJS or built-in module to ES modules: all of it as the default export, and its members by name. */
export function importable(load: () => unknown): Importable {
  let exports: Namespace = {};
  const namespace = new Proxy<Namespace>(
    {},
    {
      get: (_, name) => (name === "default" ? exports : Reflect.get(Object(exports), name)),
      has: (_, name) => name === "default" || name in Object(exports),
      ownKeys: () => [...new Set(["default", ...Object.keys(exports)])],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    },
  );
  return { namespace, evaluate: () => void (exports = load() as Namespace) };
}
