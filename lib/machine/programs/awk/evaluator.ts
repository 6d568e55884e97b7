import type { System } from "../../process";
import type { Regex } from "../../regex";
import { compareText } from "../lines";
import type { Files } from "./files";
import { callPlain, replace } from "./functions";
import { InputText, isNumeric, isTrue, toNumber, type State, type Value } from "./state";
import { BUILTINS, type Expression } from "./syntax";

interface Place {
  get(): Value;
  set(value: Value): void;
}

const RECORD: Expression = { type: "field", index: { type: "constant", value: 0 } };
const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "^": (a, b) => a ** b,
};

export abstract class Evaluator {
  constructor(
    protected readonly state: State,
    protected readonly files: Files,
    protected readonly system: System,
  ) {}

  protected abstract callDefined(name: string, args: Expression[]): Promise<Value>;

  protected async value(expression: Expression): Promise<Value> {
    const { state } = this;
    switch (expression.type) {
      case "constant":
        return expression.value;
      case "variable":
      case "field":
      case "element":
        return (await this.place(expression)).get();
      case "regex":
        return Number(expression.regex.test(state.text(state.field(0))));
      case "list":
        return (await this.values(expression.items))[0];
      case "unary": {
        const operand = await this.value(expression.operand);
        return expression.operator === "!"
          ? Number(!isTrue(operand))
          : toNumber(operand) * (expression.operator === "-" ? -1 : 1);
      }
      case "binary":
        return this.binary(expression);
      case "conditional":
        return this.value((await this.holds(expression.test)) ? expression.yes : expression.no);
      case "assign": {
        const [place, value] = [await this.place(expression.target), await this.value(expression.value)];
        const result = expression.operator ? this.calculate(expression.operator, place.get(), value) : value;
        place.set(result);
        return result;
      }
      case "increment": {
        const place = await this.place(expression.target);
        const before = toNumber(place.get());
        place.set(before + expression.by);
        return expression.prefix ? before + expression.by : before;
      }
      case "in":
        return Number(state.table(expression.name).has(await this.key(expression.keys)));
      case "call":
        return BUILTINS.has(expression.name)
          ? this.callBuiltin(expression.name, expression.args)
          : this.callDefined(expression.name, expression.args);
      case "getline":
        return this.getline(expression);
    }
  }

  protected async values(expressions: Expression[]): Promise<Value[]> {
    const values: Value[] = [];
    for (const expression of expressions) values.push(await this.value(expression));
    return values;
  }

  protected async holds(expression: Expression): Promise<boolean> {
    return isTrue(await this.value(expression));
  }

  protected async text(expression: Expression): Promise<string> {
    return this.state.text(await this.value(expression));
  }

  protected async key(keys: Expression[]): Promise<string> {
    return (await this.values(keys)).map((value) => this.state.text(value)).join(this.state.setting("SUBSEP"));
  }

  private async place(target: Expression): Promise<Place> {
    const { state } = this;
    if (target.type === "variable")
      return { get: () => state.get(target.name), set: (value) => state.set(target.name, value) };
    if (target.type === "element") {
      const [table, key] = [state.table(target.name), await this.key(target.keys)];
      if (!table.has(key)) table.set(key, undefined);
      return { get: () => table.get(key), set: (value) => table.set(key, value) };
    }
    const index = target.type === "field" ? Math.trunc(toNumber(await this.value(target.index))) : 0;
    return { get: () => state.field(index), set: (value) => state.setField(index, value) };
  }

  private async regex(expression: Expression): Promise<Regex> {
    return expression.type === "regex" ? expression.regex : this.state.regex(await this.text(expression));
  }

  private calculate(operator: string, a: Value, b: Value): Value {
    if ((operator === "/" || operator === "%") && toNumber(b) === 0) this.state.dialect.meet?.("divisionByZero");
    return ARITHMETIC[operator]?.(toNumber(a), toNumber(b));
  }

  private async binary({ operator, left, right }: Expression & { type: "binary" }): Promise<Value> {
    const { state } = this;
    if (operator === "&&") return Number((await this.holds(left)) && (await this.holds(right)));
    if (operator === "||") return Number((await this.holds(left)) || (await this.holds(right)));
    const a = await this.value(left);
    if (operator.endsWith("~")) return Number((await this.regex(right)).test(state.text(a)) === (operator === "~"));
    const b = await this.value(right);
    if (operator === "") return state.text(a) + state.text(b);
    if (operator in ARITHMETIC) return this.calculate(operator, a, b);
    const order = isNumeric(a) && isNumeric(b) ? toNumber(a) - toNumber(b) : compareText(state.text(a), state.text(b));
    return Number(operator === "!=" ? order !== 0 : operator.includes(order < 0 ? "<" : order > 0 ? ">" : "="));
  }

  private async getline({ target, file, command }: Expression & { type: "getline" }): Promise<number> {
    const source = file ?? command;
    const reader = source && (await this.files.reader(await this.text(source), source === command));
    if (source && !reader) return -1;
    const record = reader ? reader.pop() : this.files.nextRecord();
    if (record === undefined) return 0;
    (await this.place(target ?? RECORD)).set(new InputText(record));
    return 1;
  }

  private async callBuiltin(name: string, args: Expression[]): Promise<Value> {
    const { state } = this;
    const [first = RECORD, second = RECORD, third] = args;
    if (name === "length")
      return (first.type === "variable" ? state.table(first.name).size : 0) || (await this.text(first)).length;
    if (name === "system" || name === "close") return this.files[name](await this.text(first));
    if (name === "match") {
      const text = await this.text(first);
      const match = (await this.regex(second)).exec(text);
      state.set("RSTART", match ? match.index + 1 : 0);
      state.set("RLENGTH", match ? match[0].length : -1);
      return state.get("RSTART");
    }
    if (name === "split" && second.type === "variable") {
      const separator = third?.type === "regex" ? third.regex : third ? await this.text(third) : state.setting("FS");
      const [parts, table] = [state.split(await this.text(first), separator), state.table(second.name)];
      table.clear();
      for (const [index, part] of parts.entries()) table.set(String(index + 1), new InputText(part));
      return parts.length;
    }
    if (name === "sub" || name === "gsub") {
      const place = await this.place(third ?? RECORD);
      const { text, count } = replace(
        state.text(place.get()),
        await this.regex(first),
        await this.text(second),
        name === "gsub",
        state.dialect,
      );
      if (count > 0) place.set(text);
      return count;
    }
    return callPlain(state, name, await this.values(args), this.system.now());
  }
}
