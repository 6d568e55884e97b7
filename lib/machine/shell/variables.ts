import { copyOf, type Value } from "./arrays";

export interface Variable {
  value: Value;
  /** The letters that `declare` sets: a, A, i, l, n, r, u and x. */
  flags: string;
  /** The table that may change it in place. Others share it with a parent shell, and copy it first. */
  owner: Variables;
}

export interface Scope {
  /** A temporary scope holds the `A=1` of `A=1 command`. */
  kind: "global" | "function" | "temporary";
  variables: Map<string, Variable>;
}

export class Variables {
  readonly global: Scope;

  constructor(private readonly scopes: Scope[] = [{ kind: "global", variables: new Map() }]) {
    this.global = scopes[0] as Scope;
  }

  get local(): Scope | undefined {
    return this.scopes.findLast((scope) => scope.kind === "function");
  }

  get innermost(): Scope {
    return this.scopes.at(-1) ?? this.global;
  }

  push(kind: Scope["kind"]): void {
    this.scopes.push({ kind, variables: new Map() });
  }

  pop(): void {
    this.scopes.pop();
  }

  scopeOf(name: string): Scope | undefined {
    let depth = this.scopes.length - 1;
    while (depth >= 0 && !this.scopes[depth]?.variables.has(name)) depth--;
    return depth < 0 ? undefined : this.scopes[depth];
  }

  get(name: string): Readonly<Variable> | undefined {
    return this.scopeOf(name)?.variables.get(name);
  }

  /** The variable, safe to change. It is created when `scope` lacks it. */
  edit(name: string, scope = this.scopeOf(name) ?? this.global): Variable {
    const found = scope.variables.get(name);
    if (found?.owner === this) return found;
    const variable = { value: copyOf(found?.value), flags: found?.flags ?? "", owner: this };
    scope.variables.set(name, variable);
    return variable;
  }

  /** A function's own local stays local when it is unset. */
  remove(name: string): void {
    const scope = this.scopeOf(name);
    scope?.variables.delete(name);
    if (scope && scope === this.local) this.edit(name, scope);
  }

  names(): string[] {
    return [...new Set(this.scopes.flatMap((scope) => [...scope.variables.keys()]))].sort();
  }

  exported(): Record<string, string> {
    const entries = new Map<string, string>();
    for (const { variables } of this.scopes) {
      for (const [name, { value, flags }] of variables) {
        if (flags.includes("x") && typeof value === "string") entries.set(name, value);
      }
    }
    return Object.fromEntries(entries);
  }

  /** A subshell's copy. When the parent will run on meanwhile, nothing can be shared. */
  fork(concurrent: boolean): Variables {
    const copy = new Variables(this.scopes.map(({ kind, variables }) => ({ kind, variables: new Map(variables) })));
    if (concurrent) for (const scope of copy.scopes) for (const name of scope.variables.keys()) copy.edit(name, scope);
    return copy;
  }
}
