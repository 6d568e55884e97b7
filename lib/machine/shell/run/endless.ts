import { everyCommand, literalOf, plainText } from "@/lib/shell/read";
import type { Command, List } from "@/lib/shell/syntax/ast";
import { LIMITS } from "../../limits";
import type { Shell } from "../shell";

/** Only a run that is about to meet the limit is worth watching. */
const WATCHED_FROM = 0.9 * LIMITS.steps;
const MAY_LEAVE = /^(break|continue|exit|return|exec|kill|eval|source|\.|command|builtin)$/;
/** Programs that change nothing, and that answer the same each time. */
const IDLE = /^(:|true|false|echo|printf|\[|test|sleep|continue|grep|wc|cat|jq)$/;

const programOf = (command: Command): string | undefined =>
  command.type === "simple" && command.words[0] ? (literalOf(command.words[0].parts) ?? "eval") : undefined;

function hasNoWayOut(shell: Shell, loop: Command, commands: Command[]): boolean {
  const isAlways =
    loop.type === "arithmeticFor"
      ? loop.condition.text.trim() === ""
      : "condition" in loop && Array.isArray(loop.condition) && isConstant(loop.condition, loop.type === "while");
  const programs = commands.flatMap((command) => programOf(command) ?? []);
  return (
    isAlways &&
    !shell.options.has("errexit") &&
    !programs.some((name) => MAY_LEAVE.test(name) || shell.functions.has(name))
  );
}

function isConstant(condition: List, value: boolean): boolean {
  const [only, another] = everyCommand(condition);
  return only !== undefined && !another && (value ? /^(:|true)$/ : /^false$/).test(programOf(only) ?? "");
}

function changesNothingElse(shell: Shell, loop: Command, commands: Command[]): boolean {
  const isIdle = (command: Command): boolean => {
    const name = programOf(command) ?? ":";
    const writes = command.redirects.some(
      ({ operator, target }) => operator.includes(">") && !/^(\d|\/dev\/null)$/.test(plainText(target)),
    );
    return IDLE.test(name) && !shell.functions.has(name) && !writes;
  };
  return loop.type !== "for" && !/RANDOM|SECONDS|EPOCH/.test(loop.text) && commands.every(isIdle);
}

/** Tells a loop that cannot end from one that is only longer than we wait for. */
export class LoopWatch {
  private variables: string | undefined;
  private repeatsItself = false;

  constructor(
    private readonly shell: Shell,
    private readonly loop: Command,
  ) {}

  startRound(): void {
    const { system, variables } = this.shell;
    if (system.scheduler.steps < WATCHED_FROM) return;
    const values = variables.names().map((name) => variables.get(name)?.value);
    const now = JSON.stringify(values, (_, value: unknown) => (value instanceof Map ? [...value] : value));
    this.repeatsItself = now === this.variables;
    this.variables = now;
  }

  get isEndless(): boolean {
    const { shell, loop } = this;
    const commands = everyCommand([
      { first: { commands: [loop], negated: false, timed: false }, rest: [], background: false },
    ]);
    return hasNoWayOut(shell, loop, commands) || (this.repeatsItself && changesNothingElse(shell, loop, commands));
  }
}
