import { joinPath } from "../../paths";
import { unescapeText } from "../lines";
import { Failure, parseCount } from "../options";
import { strftime } from "../time/format";
import { utility, type Call } from "../utility";
import { fileTest, type Found, type Test } from "./find-tests";
import { fillFormat } from "./list";
import { folderName, lastName } from "./names";

const ALWAYS: Test = () => true;
const MOST_DEPTH = 100;

function describe(format: string, { path, root, depth, stat }: Found): string {
  const timed = unescapeText(format).replace(/%%|%T(.)/g, (token, letter?: string) =>
    letter ? strftime(letter === "@" ? "%s.%N0" : letter === "+" ? "%F+%T.%N0" : `%${letter}`, stat.modifiedMs) : token,
  );
  const fields = {
    p: path,
    f: lastName(path),
    h: folderName(path),
    P: path.slice(root.length).replace(/^\//, ""),
    d: depth,
    s: stat.size,
  };
  return fillFormat(timed, {
    ...fields,
    m: stat.mode.toString(8),
    y: stat.kind === "symlink" ? "l" : stat.kind.charAt(0),
  });
}

class Search {
  readonly batches: { command: string[]; paths: string[] }[] = [];
  private readonly test: Test;
  private readonly depths = { "-mindepth": 0, "-maxdepth": MOST_DEPTH };
  private childrenFirst = false;
  private extendedRegex = false;
  private hasAction = false;
  private quit = false;

  constructor(
    private readonly call: Call,
    private readonly words: string[],
    private readonly followLinks: boolean,
  ) {
    this.test = words.length > 0 ? this.either() : ALWAYS;
    if (words.length > 0) throw new Failure(`invalid expression at \`${words[0]}'`);
  }

  async visit(path: string, root: string, depth: number): Promise<void> {
    const { call } = this;
    const stat = (this.followLinks ? call.stat(path) : undefined) ?? call.stat(path, false);
    if (!stat) return call.warn(`‘${path}’: No such file or directory`);
    const found: Found = { path, root, depth, stat };
    const evaluate = async (): Promise<void> => {
      if (!this.quit && depth >= this.depths["-mindepth"] && (await this.test(found)) && !this.hasAction && !this.quit)
        call.print(`${path}\n`);
    };
    if (!this.childrenFirst) await evaluate();
    let names: string[] = [];
    if (stat.kind === "directory" && !found.pruned && depth < this.depths["-maxdepth"])
      call.attempt(`‘${path}’`, () => (names = call.fs.list(call.path(path))));
    call.process.system.scheduler.step(names.length / 10);
    for (const name of names) await this.visit(joinPath(path, name), root, depth + 1);
    if (this.childrenFirst) await evaluate();
  }

  private take(...choices: string[]): boolean {
    return choices.includes(this.words[0] ?? "") && this.words.shift() !== undefined;
  }

  private either(): Test {
    const left = this.both();
    if (!this.take("-o", "-or")) return left;
    const right = this.either();
    return async (found) => (await left(found)) || right(found);
  }

  private both(): Test {
    const left = this.single();
    if (!this.take("-a", "-and") && ["-o", "-or", ")"].includes(this.words[0] ?? ")")) return left;
    const right = this.both();
    return async (found) => (await left(found)) && right(found);
  }

  private single(): Test {
    const { call } = this;
    const name = this.words.shift();
    if (name === undefined) throw new Failure("expected an expression");
    const argument = (): string => {
      const word = this.words.shift();
      if (word === undefined) throw new Failure(`missing argument to \`${name}'`);
      return word;
    };
    const effect =
      (act: (found: Found) => unknown): Test =>
      (found) => (act(found), true);
    this.hasAction ||= /^-(print[0f]?|delete|exec)$/.test(name);
    this.childrenFirst ||= name === "-delete" || name === "-depth";
    switch (name) {
      case "(": {
        const inner = this.either();
        if (!this.take(")")) throw new Failure("invalid expression; I was expecting to find a ')' somewhere");
        return inner;
      }
      case "!":
      case "-not": {
        const inner = this.single();
        return async (found) => !(await inner(found));
      }
      case "-mindepth":
      case "-maxdepth":
        this.depths[name] = parseCount(argument(), "depth");
        return ALWAYS;
      case "-regextype":
        this.extendedRegex = /extended|egrep|awk/.test(argument());
        return ALWAYS;
      case "-depth":
      case "-xdev":
        return ALWAYS;
      case "-print":
      case "-print0":
        return effect(({ path }) => call.print(path + (name === "-print" ? "\n" : "\0")));
      case "-printf": {
        const format = argument();
        return effect((found) => call.print(describe(format, found)));
      }
      case "-prune":
        return effect((found) => (found.pruned = true));
      case "-quit":
        return effect(() => (this.quit = true));
      case "-delete":
        return ({ path }) =>
          path === "." || call.attempt(`cannot delete ‘${path}’`, () => call.fs.remove(call.path(path)));
      case "-exec": {
        const command: string[] = [];
        for (let word = argument(); word !== ";"; word = argument()) {
          if (word === "+" && command.at(-1) === "{}") {
            const paths: string[] = [];
            this.batches.push({ command: command.slice(0, -1), paths });
            return effect(({ path }) => paths.push(path));
          }
          command.push(word);
        }
        return async ({ path }) => (await call.run(command.map((word) => word.replaceAll("{}", () => path)))) === 0;
      }
      default:
        return fileTest(call, name, argument, this.extendedRegex);
    }
  }
}

export const find = utility({ raw: true }, async (call) => {
  const words = [...call.operands];
  const followLinks = /^-[HLP]$/.test(words[0] ?? "") && words.shift() !== "-P";
  const start = words.findIndex((word) => /^(-.|[!(]$)/.test(word));
  const roots = words.splice(0, start < 0 ? words.length : start);
  const search = new Search(call, words, followLinks);
  for (const root of roots.length > 0 ? roots : ["."]) await search.visit(root, root, 0);
  for (const { command, paths } of search.batches)
    if (paths.length > 0 && (await call.run([...command, ...paths])) !== 0) call.status = 1;
});
