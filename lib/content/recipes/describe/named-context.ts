// A command may name its own Kubernetes context, and then the current one says nothing about it.
import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { valuesOf } from "@/lib/workspace/compose/list";
import type { Condition } from "@/lib/workspace/compose/rule";
import { oneOf } from "./offer";

export const CURRENT_CONTEXT = "kubectl config current-context";

const COMMAND = "tool_input.command";
const OPTIONS = new Map([
  ["kubectl", "--context"],
  ["helm", "--kube-context"],
]);

/** The same comparison, made with the value of a program's option. */
function givenTo(program: string, option: string, condition: Condition): Condition {
  const { test, not } = condition;
  const values = valuesOf(condition);
  if (test === "is") {
    const commands = values.map((value) => `${program} ${option}=${value}`);
    return oneOf(COMMAND, "runs", commands, not);
  }
  const globs = values.map((value) => (test === "contains" ? `*${value}*` : value));
  const choices = globs.map((glob) =>
    glob
      .split("*")
      .map(escapeRegExp)
      .join(String.raw`\S*`),
  );
  return oneOf(COMMAND, "regex", [String.raw`${option}[= ]["']?(${choices.join("|")})(["'\s;]|$)`], not);
}

/** For a group that asks for the current context, the further groups that hold when a command names one. */
export function namingContext(commands: string[], conditions: Condition[]): Condition[][] {
  const current = conditions.find(({ about }) => about === CURRENT_CONTEXT);
  if (!current) return [];
  const others = conditions.filter((each) => each !== current);
  return [...OPTIONS].flatMap(([program, option]) => {
    const own = commands.filter((command) => command.split(" ")[0] === program);
    if (own.length === 0) return [];
    const withOption = own.map((command) => `${command} ${option}`);
    const [only = program] = own;
    const isWhole = own.length === 1 && current.test === "is" && !current.not;
    const named = givenTo(isWhole ? only : program, option, current);
    return [[...(isWhole ? [] : [oneOf(COMMAND, "runs", withOption)]), named, ...others]];
  });
}
