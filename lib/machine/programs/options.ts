/** Ends a program with `name: message` on stderr. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export class UnknownOption extends Failure {
  constructor(
    message: string,
    readonly option: string,
  ) {
    super(message);
  }
}

/** Something that the real program does and this one does not. The message names it, as in `the option -Z`. */
export class Unreproduced extends Error {}

export interface OptionSpec {
  /** Such as `n|lines= q|quiet color?`: the first name is the key, `=` takes a value and `?` may have one attached. */
  options?: string;
  /** The real program's remaining options. When they are listed, any other is one that it refuses too. */
  unreproduced?: string;
  /** Whether the real program knows `--help` and `--version`, as it does unless this is false. */
  hasHelp?: boolean;
  /** The option that `-5` is short for. */
  numeric?: string;
  /** For programs that run another: its options are not theirs. */
  stopAtOperand?: boolean;
}

type KnownOptions = ReadonlyMap<string, { key: string; takes: string }>;

/** The lists are the programs' own constants, so there are only so many. */
const knownByList = new Map<string | undefined, KnownOptions>();

function knownOptions(list: string | undefined): KnownOptions {
  const known =
    knownByList.get(list) ??
    new Map(
      list?.split(/\s+/).flatMap((entry) => {
        const names = entry.replace(/[=?]$/, "").split("|");
        return names.map((name) => [name, { key: names[0] ?? name, takes: entry.slice(-1) }] as const);
      }),
    );
  knownByList.set(list, known);
  return known;
}

export class Options {
  readonly operands: string[] = [];
  readonly given: { key: string; value: string }[] = [];
  /** How many operands came before `--`. */
  separatorAt?: number;
  private readonly known: KnownOptions;

  constructor(
    args: string[],
    private readonly spec: OptionSpec,
  ) {
    this.known = knownOptions(spec.options);
    const rest = args.toReversed();
    for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
      if (this.separatorAt !== undefined || (spec.stopAtOperand && this.operands.length > 0) || !/^-./s.test(word))
        this.operands.push(word);
      else if (word === "--") this.separatorAt = this.operands.length;
      else if (word.startsWith("--")) this.readLong(word, rest);
      else if (spec.numeric && /^-\d+$/.test(word)) this.given.push({ key: spec.numeric, value: word.slice(1) });
      else this.readShort(word, rest);
    }
  }

  has(...keys: string[]): boolean {
    return this.last(...keys) !== undefined;
  }

  /** Which of several rival options was given last. */
  last(...keys: string[]): string | undefined {
    return this.given.findLast(({ key }) => keys.includes(key))?.key;
  }

  value(key: string): string | undefined {
    return this.values(key).at(-1);
  }

  values(key: string): string[] {
    return this.given.filter((option) => option.key === key).map(({ value }) => value);
  }

  private refuse(name: string, written: string, message: string): never {
    const real = this.spec.unreproduced?.split(/\s+/).concat(this.spec.hasHelp === false ? [] : ["help", "version"]);
    const isReal =
      real?.some((other) => (written.startsWith("--") ? other.length > 1 && other.startsWith(name) : other === name)) ??
      true;
    throw isReal ? new Unreproduced(`the option ${written}`) : new UnknownOption(message, written);
  }

  private readLong(word: string, rest: string[]): void {
    const [, name = "", attached] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const abbreviated = [...this.known].filter(([other]) => other.length > 1 && other.startsWith(name));
    const exact = abbreviated.find(([other]) => other === name);
    const option = (exact ??
      (abbreviated.length === 1 && this.spec.unreproduced !== undefined ? abbreviated[0] : undefined))?.[1];
    if (!option) this.refuse(name, `--${name}`, `unrecognized option '${word}'`);
    const value = attached ?? (option.takes === "=" ? rest.pop() : "");
    if (value === undefined) throw new Failure(`option '${word}' requires an argument`);
    this.given.push({ key: option.key, value });
  }

  private readShort(word: string, rest: string[]): void {
    for (let index = 1; index < word.length; index++) {
      const name = word.charAt(index);
      const option = this.known.get(name) ?? this.refuse(name, `-${name}`, `invalid option -- '${name}'`);
      const attached = word.slice(index + 1);
      const takesValue = option.takes === "=" || option.takes === "?";
      const value = option.takes === "=" ? attached || rest.pop() : takesValue ? attached : "";
      if (value === undefined) throw new Failure(`option requires an argument -- '${name}'`);
      this.given.push({ key: option.key, value });
      if (takesValue) return;
    }
  }
}

/** A count such as `20`, `4k` or `1MB`. */
export function parseCount(text: string, what: string): number {
  const match = /^\s*\+?(\d+)(?:([kKMG])(B|iB)?)?$/.exec(text);
  if (!match) throw new Failure(`invalid ${what}: ‘${text}’`);
  const power = match[2] ? "KMG".indexOf(match[2].toUpperCase()) + 1 : 0;
  return Number(match[1]) * (match[3] === "B" ? 1000 : 1024) ** power;
}
