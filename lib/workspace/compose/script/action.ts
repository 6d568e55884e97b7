import type { Action, Rule } from "../rule";
import { type Answer, Code, messageFor } from "./answer";
import type { Plan } from "./plan";

/** How Python or Node spells each kind of action. */
export interface ActionWriter {
  print: (answer: Answer) => string;
  block: (event: string, message: string) => string;
  rewrite: (event: string, action: Extract<Action, { kind: "rewrite" }>) => string;
  log: (action: Extract<Action, { kind: "log" }>) => string;
  command: (rule: Rule, plan: Plan) => string;
  /** An expression for the escape sequence that shows MESSAGE and rings the bell. */
  notification: string;
}

export function renderAction(rule: Rule, plan: Plan, writer: ActionWriter): string {
  const { event, action } = rule;
  if (action.kind === "block") return writer.block(event, "MESSAGE");
  if (action.kind === "rewrite") return writer.rewrite(event, action);
  if (action.kind === "log") return writer.log(action);
  if (action.kind === "run" || action.kind === "require") return writer.command(rule, plan);
  if (action.kind === "notify") return writer.print({ terminalSequence: new Code(writer.notification) });
  return writer.print(messageFor(rule, new Code("MESSAGE")));
}
