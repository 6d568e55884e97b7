import type { System } from "../../process";
import { Failure } from "../options";
import { Evaluator } from "./evaluator";
import type { Files } from "./files";
import { sprintf } from "./functions";
import { keysInHashOrder, toNumber, type State, type Value, type Variable } from "./state";
import type { AwkProgram, Expression, Clause, Statement } from "./syntax";

/** How much of the machine's step budget a turn of a loop, and a call, costs. */
const TURN_COST = 0.2;
const CALL_COST = 2;

/** `break`, `continue` and `return` are handed back up; `next` and `exit` are thrown, as they leave functions too. */
class Jump {
  constructor(
    readonly word: string,
    readonly value: Value,
  ) {}
}

export class Interpreter extends Evaluator {
  private exitCode = 0;
  private readonly openRanges = new Set<Clause>();

  constructor(
    private readonly program: AwkProgram,
    state: State,
    files: Files,
    system: System,
  ) {
    super(state, files, system);
  }

  async run(): Promise<number> {
    const { begin, rules, end } = this.program;
    let left = await this.guarded(() => this.execute({ type: "block", body: begin }));
    while (left !== "exit" && rules.length + end.length > 0) {
      const record = this.files.nextRecord();
      if (record === undefined) break;
      this.state.setField(0, record);
      left = await this.guarded(async () => {
        for (const rule of rules) if (await this.selects(rule)) await this.execute(rule.action);
      });
      if (left === "nextfile") this.files.skipFile();
    }
    await this.guarded(() => this.execute({ type: "block", body: end }));
    await this.files.closePipes();
    return this.exitCode;
  }

  protected async callDefined(name: string, args: Expression[]): Promise<Value> {
    const { state } = this;
    const definition = this.program.functions.get(name);
    if (!definition) throw new Failure(`calling undefined function ${name}`);
    const values = await this.values(args);
    const local = (index: number): Variable => {
      const argument = args[index];
      return {
        value: values[index],
        origin: argument?.type === "variable" ? state.variable(argument.name) : undefined,
      };
    };
    const outer = state.locals;
    this.system.scheduler.step(CALL_COST);
    state.locals = new Map(definition.parameters.map((parameter, index) => [parameter, local(index)]));
    try {
      return (await this.execute(definition.body))?.value;
    } finally {
      state.locals = outer;
    }
  }

  /** Returns the word that left the action early. */
  private async guarded(action: () => Promise<unknown>): Promise<string | undefined> {
    try {
      await action();
      return undefined;
    } catch (error) {
      if (!(error instanceof Jump)) throw error;
      if (error.value !== undefined) this.exitCode = toNumber(error.value);
      return error.word;
    }
  }

  private async selects(rule: Clause): Promise<boolean> {
    if (rule.from && !this.openRanges.has(rule) && !(await this.holds(rule.from))) return false;
    if (!rule.to || (await this.holds(rule.to))) this.openRanges.delete(rule);
    else this.openRanges.add(rule);
    return true;
  }

  private async execute(statement: Statement | undefined): Promise<Jump | undefined> {
    const { state } = this;
    switch (statement?.type) {
      case "block":
        for (const inner of statement.body) {
          const jump = await this.execute(inner);
          if (jump) return jump;
        }
        break;
      case "expression":
        await this.value(statement.value);
        break;
      case "print":
      case "printf": {
        const values = statement.args.length > 0 ? await this.values(statement.args) : [state.field(0)];
        const text =
          statement.type === "printf"
            ? sprintf(state, values)
            : values.map((value) => state.text(value, "OFMT")).join(state.setting("OFS")) + state.setting("ORS");
        this.files.write(
          text,
          statement.redirect?.operator,
          statement.redirect && (await this.text(statement.redirect.to)),
        );
        break;
      }
      case "if":
        return this.execute((await this.holds(statement.test)) ? statement.yes : statement.no);
      case "loop":
        await this.execute(statement.start);
        for (
          let forced = statement.bodyFirst;
          forced || !statement.test || (await this.holds(statement.test));
          forced = false
        ) {
          this.system.scheduler.step(TURN_COST);
          const jump = await this.execute(statement.body);
          if (jump && jump.word !== "continue") return jump.word === "break" ? undefined : jump;
          await this.execute(statement.step);
        }
        break;
      case "each":
        for (const key of keysInHashOrder(state.table(statement.name), state.dialect)) {
          state.set(statement.variable, key);
          const jump = await this.execute(statement.body);
          if (jump && jump.word !== "continue") return jump.word === "break" ? undefined : jump;
        }
        break;
      case "delete":
        if (statement.keys) state.table(statement.name).delete(await this.key(statement.keys));
        else state.table(statement.name).clear();
        break;
      case "jump": {
        const jump = new Jump(statement.word, statement.value && (await this.value(statement.value)));
        if (["break", "continue", "return"].includes(jump.word)) return jump;
        throw jump;
      }
    }
    return undefined;
  }
}
