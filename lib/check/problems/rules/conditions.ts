import { parseRule } from "@/lib/claude/permissions/rule";
import { isToolEvent } from "@/lib/claude/protocol/events";
import { parseMatcher } from "@/lib/claude/protocol/matcher";
import { TOOL_NAMES } from "@/lib/claude/protocol/payloads";
import { quote } from "@/lib/claude/protocol/reasons";
import { atField, setFields, type Draft, type HookCheck, type Remedy } from "../draft";
import type { Hook } from "../hook";
import { nearest } from "../nearest";

const BETWEEN_RULES = /(?<=\))\s*(?:\|\|?|,|\bor\b)\s*(?=\w+\()/;

function oneHookEach({ settings, path, groupPath, handler }: Hook, [first, ...others]: string[]): Remedy {
  return {
    title: "Use one hook for each rule",
    apply: () =>
      settings.edit((document) => {
        document.set([...path, "if"], first);
        for (const rule of others) document.append([...groupPath, "hooks"], { ...handler, if: rule });
      }),
  };
}

/** An `if` that never lets its hook start. */
export const conditions: HookCheck = (hook) => {
  const condition = hook.handler.if;
  if (typeof condition !== "string" || condition === "") return [];
  const draft = (rule: string, title: string, fix?: Remedy): Draft[] => [
    {
      rule,
      severity: "error",
      ...atField(hook, "if"),
      title,
      consequence: "The hook never starts when it should, and nothing says so.",
      fix,
    },
  ];
  const change = (better: string): Remedy => setFields(`Change it to ${better}`, hook, { if: better });

  if (!isToolEvent(hook.event))
    return draft(
      "if-on-a-non-tool-event",
      `\`if\` tests a tool call, and ${hook.event} has none`,
      setFields("Remove it", hook, { if: undefined }),
    );
  const rules = condition.split(BETWEEN_RULES);
  if (rules.length > 1)
    return draft("if-holds-several-rules", "`if` takes exactly one permission rule", oneHookEach(hook, rules));

  const rule = parseRule(condition);
  if (!rule || !/^(mcp__[\w*-]+|[A-Z]\w*)$/.test(rule.tool)) {
    const tool = rule && nearest(rule.tool, TOOL_NAMES);
    const isCommand = /^[a-z][\w.-]* [^()=]*$/.test(condition) && (hook.matcher ?? "Bash") === "Bash";
    const better = tool ? condition.replace(/^\w+/, tool) : isCommand ? `Bash(${condition})` : undefined;
    return draft(
      "if-is-not-a-permission-rule",
      `${quote(condition)} is not a permission rule, such as \`Bash(git *)\``,
      better ? change(better) : undefined,
    );
  }
  const matcher = parseMatcher(hook.event, hook.matcher);
  if (
    matcher.kind !== "names" ||
    rule.tool.startsWith("mcp__") ||
    matcher.names.some((name) => name.toLowerCase() === rule.tool.toLowerCase())
  )
    return [];
  return draft(
    "if-names-a-tool-the-matcher-excludes",
    `\`if\` is about ${quote(rule.tool)}, but the matcher lets only ${quote(matcher.names.join("|"))} through`,
  );
};
