import { parseRule } from "@/lib/claude/permissions/rule";
import { isToolEvent } from "@/lib/claude/protocol/events";
import { own } from "@/lib/claude/protocol/json";
import { parseMatcher } from "@/lib/claude/protocol/matcher";
import { TOOL_NAMES } from "@/lib/claude/protocol/payloads";
import { quote } from "@/lib/claude/protocol/reasons";
import { definitions } from "@/lib/claude/settings/definitions";
import { eventFor, type Draft, type HookCheck, type Remedy } from "../draft";
import type { Hook } from "../hook";
import { nearest } from "../nearest";

/** What other agents call these tools. */
const TOOL_ALIASES: Record<string, string> = {
  shell: "Bash",
  terminal: "Bash",
  bashtool: "Bash",
  writefile: "Write",
  editfile: "Edit",
  readfile: "Read",
};
/** Fields that take only the values in the event table. */
const CLOSED_FIELDS = new Set(["source", "trigger", "load_reason"]);
/** Fields whose values users make up, so that a name near a known one is no slip. */
const OPEN_FIELDS = new Set(["agent_type", "to_model", "command_name", "mcp_server_name", "file_path"]);
const RULE_START = new RegExp(`(?:^|\\|)\\s*(?:${TOOL_NAMES.join("|")})[(:]`);

type Mismatch = Pick<Draft, "rule" | "title"> & Partial<Draft> & { better?: string };

function setMatcher({ settings, groupPath }: Hook, title: string, matcher: string | undefined, rule?: string): Remedy {
  return {
    title,
    apply: () =>
      settings.edit((document) => {
        document.set([...groupPath, "matcher"], matcher);
        for (let index = 0; rule && index < document.count([...groupPath, "hooks"]); index++)
          document.set([...groupPath, "hooks", index, "if"], rule);
      }),
  };
}

function checkNames(hook: Hook, names: string[]): Mismatch | undefined {
  const { field = "", values = [] } = hook.spec.matcher ?? {};
  const onTools = isToolEvent(hook.event);
  const isOpen = OPEN_FIELDS.has(field);
  const defined = isOpen ? definitions(hook.workspace).map(({ name }) => name) : [];
  const strangers = names.filter((name) => !values.includes(name) && !defined.includes(name));
  const severity = strangers.length === names.length ? "error" : "warning";
  const respelt = (spell: (name: string) => string | undefined): string =>
    [...new Set(names.map((name) => (strangers.includes(name) ? (spell(name) ?? name) : name)))].join("|");
  const sameLetters = (name: string): string | undefined =>
    values.find((value) => value.toLowerCase() === name.toLowerCase());
  const meant = (name: string): string | undefined =>
    nearest(name, values) ?? (onTools ? own(TOOL_ALIASES, name.toLowerCase().replaceAll("_", "")) : undefined);

  const miscased = strangers.find(sameLetters);
  if (miscased && !names.includes(sameLetters(miscased) ?? "")) {
    return {
      rule: "matcher-wrong-case",
      severity,
      title: `Matchers are case-sensitive, and ${quote(miscased)} is not \`${sameLetters(miscased)}\``,
      better: respelt(sameLetters),
    };
  }
  const isServer = (name: string): boolean => /^mcp__[^_]/.test(name) && !/^mcp__.+__./.test(name);
  const server = strangers.find(isServer);
  if (server) {
    const better = `^(${respelt((name) => (isServer(name) ? `${name.replace(/_+$/, "")}__.*` : name))})$`;
    const title = `${quote(server)} names an MCP server, not a tool`;
    return {
      rule: "matcher-mcp-server-without-wildcard",
      severity,
      title,
      better: names.length === 1 ? better.slice(2, -2) : better,
    };
  }
  const spaced = strangers.find(
    (name) => name.includes(" ") && name.split(/ +/).every((word) => values.includes(word)),
  );
  if (spaced)
    return {
      rule: "matcher-names-joined-by-spaces",
      title: `${quote(spaced)} is read as one name`,
      better: respelt((name) => name.replace(/ +/g, "|")),
    };
  const misspelt = strangers.find((name) => meant(name) && !names.includes(meant(name) ?? ""));
  if (misspelt && !isOpen)
    return {
      rule: "matcher-misspelt",
      severity,
      title: `${quote(misspelt)} is not \`${meant(misspelt)}\``,
      better: respelt(meant),
    };

  const isDead = onTools
    ? (name: string): boolean => name === "MultiEdit" || /^(git|npm|rm)\b| /.test(name)
    : (name: string): boolean =>
        CLOSED_FIELDS.has(field) ||
        (isOpen ? TOOL_NAMES.some((tool) => tool === name) : nearest(name, TOOL_NAMES) !== undefined);
  if (severity !== "error" || !names.every(isDead) || (!onTools && values.length === 0)) return undefined;
  const usual = values
    .slice(0, 6)
    .map((value) => `\`${value}\``)
    .join(", ");
  return {
    rule: "matcher-value-never-occurs",
    severity: "warning",
    title: `${hook.event} matches on \`${field}\`, which is never ${quote(names.join("|"))}`,
    consequence: `The hook never starts. Usual values: ${usual}.`,
  };
}

function checkToolPattern(hook: Hook, matcher: string): Mismatch | undefined {
  const rule = parseRule(matcher);
  if (RULE_START.test(matcher) && !/^\w+\((\w*\||\?)/.test(matcher)) {
    const isOneRule = rule && !matcher.includes(")|") && hook.handler.if === undefined;
    return {
      rule: "matcher-is-a-permission-rule",
      title: `${quote(matcher)} is a permission rule, but a matcher sees only the tool's name`,
      consequence: "The hook never starts. A rule like this goes in the hook's `if`.",
      fix: isOneRule ? setMatcher(hook, "Move the rule to if", rule.tool, matcher) : undefined,
    };
  }
  if (/==|&&|\bmatches\b/.test(matcher)) {
    return {
      rule: "matcher-is-an-expression",
      title: "A matcher is a tool's name or a regular expression, not a condition",
      better: /^tool(?:_name)? *== *["']?(\w+)["']?$/.exec(matcher)?.[1],
    };
  }
  if (/^\*+\.|\*\*|\/|\\\.\w+\$?$|^\.(env|[a-z]{1,4})$/.test(matcher)) {
    const consequence = `The hook never starts. Match \`Edit\` or \`Write\`, and put the pattern in the hook's \`if\`, as in \`Edit(*.ts)\`.`;
    return {
      rule: "matcher-is-a-file-pattern",
      title: `${quote(matcher)} is a file pattern, but a matcher sees only the tool's name`,
      consequence,
    };
  }
  return undefined;
}

function checkMatcher(hook: Hook, matcher: string): Mismatch | undefined {
  const parsed = parseMatcher(hook.event, matcher);
  if (parsed.kind === "all" || matcher === ".*") return undefined;
  if (!hook.spec.matcher) {
    const consequence = `${quote(matcher)} narrows nothing: the hook runs on every ${hook.event}.`;
    return {
      rule: "matcher-ignored-on-event",
      severity: "warning",
      title: `${hook.event} has no matcher`,
      consequence,
      fix: setMatcher(hook, "Remove it", undefined),
    };
  }
  if (parsed.kind === "names") return checkNames(hook, parsed.names);
  const misuse = isToolEvent(hook.event) ? checkToolPattern(hook, matcher) : undefined;
  if (misuse || parsed.kind === "regex") return misuse;
  if (hook.spec.matcherNamesFiles) {
    return {
      rule: "matcher-watches-no-pattern",
      title: `${hook.event} watches files by their exact names, and ${quote(matcher)} is a pattern`,
      consequence:
        "The hook never starts. List the files, as in `package.json|tsconfig.json`, or leave the matcher out and have a SessionStart hook return `watchPaths`.",
    };
  }
  const starred = matcher.replace(/(^|\|)\*/g, "$1.*");
  const better = parseMatcher(hook.event, starred).kind === "regex" ? starred : undefined;
  return { rule: "matcher-invalid-regex", title: `${quote(matcher)} is not a valid regular expression`, better };
}

export const matchers: HookCheck = (hook) => {
  const found = hook.matcher !== undefined && checkMatcher(hook, hook.matcher);
  if (!found) return [];
  const { better, ...problem } = found;
  const { settings, groupPath } = hook;
  return [
    {
      severity: "error",
      ...settings.placeOf([...groupPath, "matcher"]),
      consequence:
        problem.severity === "warning"
          ? "That part of the matcher matches nothing, and nothing says so."
          : "The hook never starts, and nothing says so.",
      demo: () => ({ scenario: eventFor({ ...hook, matcher: better ?? hook.matcher }) }),
      fix: better ? setMatcher(hook, `Change it to ${better}`, better) : undefined,
      ...problem,
    },
  ];
};
