import { shellQuote } from "@/lib/shell/quote";
import { type Action, hasMessage, type Rule } from "../rule";
import { type Answer, Code, denialFor, messageFor, renderAnswer, rewriteFor } from "./answer";
import {
  FAILURE_MESSAGE,
  logFolderVariable,
  LOOP_COMMENT,
  OUTPUT_LINES,
  type Asked,
  type Plan,
  type PlannedCheck,
  planScript,
} from "./plan";
import { declarations, indent, isIdentifier, lines, paragraphs, quoted } from "./text";

const MESSAGE = new Code("$message");
const TEXT_HELPER = `def text(field): [field? | values | tostring][0] // "";`;

function jqKey(key: string): string {
  return isIdentifier(key) ? key : quoted(key);
}

function jqPath(keys: string[]): string {
  return keys.map((key) => `.${jqKey(key)}`).join("");
}

function jqArguments(names: string[]): string {
  return names.map((name) => ` --arg ${name.toLowerCase()} "$${name}"`).join("");
}

function jqAnswer(answer: Answer): string {
  return renderAnswer(answer, { indent: "  ", quoteKeys: false });
}

const JQ_TESTS: Partial<Record<PlannedCheck["kind"], string>> = {
  is: ". == $value",
  contains: "contains($value)",
  matches: "test($value)",
};

const testName = ({ kind, isPath }: Pick<PlannedCheck, "kind" | "isPath">): string =>
  `${isPath ? "path" : "field"}_${kind}`;

/** `field_is .a.b text`. jq does the test, since a shell variable would lose the text's last line break. */
function renderFieldTest({ kind, isPath }: PlannedCheck, onError: string): string {
  const test = JQ_TESTS[kind]?.replace("$", "\\$");
  return lines(
    `${testName({ kind, isPath })}() {`,
    String.raw`  local text="[$1? | values | tostring][0] // \"\""`,
    isPath && String.raw`  text+=' | split("\\") | join("/")' # As Windows writes it too.`,
    `  answer=$(jq -n --arg value "$2" "input | $text | ${test}" <<<"$input") || ${onError}`,
    `  [ "$answer" = true ]`,
    "}",
  );
}

/** The fields that hold a command line, each once. */
function commandFields(plan: Plan): string[] {
  const checks = plan.groups.flat().filter(({ kind }) => kind === "runs");
  return [...new Set(checks.map(({ keys }) => jqPath(keys)))];
}

const commandVariable = (index: number): string => (index === 0 ? "command" : `command_${index + 1}`);

function renderReading(plan: Plan, onError: string): string {
  const reads = commandFields(plan).map((path, index) => {
    const program = path === ".tool_input.command" ? `${path} // ""` : `[${path}? | values | tostring][0] // ""`;
    return `${commandVariable(index)}=$(jq -nr ${shellQuote(`input | ${program}`)} <<<"$input") || ${onError}`;
  });
  return lines(`source "$(dirname "$0")/lib/commands.sh" || ${onError}`, `use_shell_of "$input"`, ...reads);
}

function renderQuestion({ kind, value, constant, not }: PlannedCheck, { call, given }: Asked): string {
  const asking = [call === "variable" ? "printenv" : call, ...given.map(word)].join(" ");
  if (kind === "is" || kind === "contains") {
    const pattern = kind === "is" ? shellQuote(value) : `*${shellQuote(value)}*`;
    return `[[ $(${asking}) ${not ? "!=" : "=="} ${pattern} ]]`;
  }
  return (not ? "! " : "") + (kind === "yes" ? asking : `matches "$(${asking})" "$${constant}"`);
}

function renderCheck(plan: Plan, check: PlannedCheck): string {
  const { kind, keys, value, commands = [], asks, constant, not } = check;
  if (kind === "broken") return "false";
  if (asks) return renderQuestion(check, asks);
  const [path, start] = [jqPath(keys), not ? "! " : ""];
  if (kind !== "runs")
    return `${start}${testName(check)} ${word(path)} ${constant ? `"$${constant}"` : shellQuote(value)}`;
  const variable = commandVariable(commandFields(plan).indexOf(path));
  const calls = commands.map((command) => `runs "$${variable}" ${command.split(" ").map(word).join(" ")}`);
  return start + (calls.length > 1 ? `{ ${calls.join(" || ")}; }` : calls.join(""));
}

function word(text: string): string {
  return /^[\w.:=/-]+$/.test(text) ? text : shellQuote(text);
}

/** In a shell, `&&` binds no tighter than `||`, so each group of several checks needs braces. */
function renderCondition(plan: Plan): string {
  const { groups } = plan;
  const alternatives = groups.map((group) => {
    const checks = group.map((check) => renderCheck(plan, check)).join(" &&\n  ");
    return groups.length > 1 && group.length > 1 ? `{ ${checks}; }` : checks;
  });
  return alternatives.join(" ||\n  ");
}

function renderBlock(event: string, message: string, onError: string): string {
  const denial = denialFor(event, MESSAGE);
  if (denial) return `jq -n --arg message ${message} ${shellQuote(jqAnswer(denial))} || ${onError}`;
  return lines(`printf '%s\\n' ${message} >&2`, "exit 2");
}

function renderRewrite(event: string, { key, how }: Extract<Action, { kind: "rewrite" }>, onError: string): string {
  const old = `text(${jqPath(["tool_input", key])})`;
  const value = {
    replace: `${old} | split($old) | join($new)`,
    prepend: `$new + ${old}`,
    append: `${old} + $new`,
    set: "$new",
  }[how];
  const answer = rewriteFor(event, new Code(`(.tool_input + {${jqKey(key)}: (${value})})`));
  const program = lines(how !== "set" && TEXT_HELPER, jqAnswer(answer));
  return `jq${jqArguments(how === "replace" ? ["OLD", "NEW"] : ["NEW"])} ${shellQuote(program)} <<<"$input" || ${onError}`;
}

function renderLog({ file, field }: Extract<Action, { kind: "log" }>, onError: string): string {
  const folder = logFolderVariable(file);
  const entry = field
    ? `${TEXT_HELPER}\n  {time: (now | todate), event: .hook_event_name, value: text(${jqPath(field.split("."))})}`
    : "{time: (now | todate)} + .";
  return lines(
    `log="${folder ? `$${folder}/` : ""}$LOG_FILE"`,
    `mkdir -p "$(dirname "$log")"`,
    `jq -c ${shellQuote(entry)} <<<"$input" >>"$log" || ${onError}`,
  );
}

function renderCommand({ event, action }: Rule, plan: Plan, onError: string): string {
  const reason = action.kind === "require" ? "$MESSAGE" : "Failed: $COMMAND";
  return lines(
    `cwd=$(jq -er .cwd <<<"$input") && cd "$cwd" || ${onError}`,
    plan.passesFile && `FILE=$(jq -r '.tool_input.file_path // .file_path // ""' <<<"$input")\nexport FILE`,
    `output=$(sh -c "$COMMAND" 2>&1 </dev/null) && exit 0`,
    `report="${reason}"$'\\n'$(tail -n ${OUTPUT_LINES} <<<"$output")`,
    action.kind === "require" ? renderBlock(event, `"$report"`, onError) : `printf '%s\\n' "$report" >&2\nexit 1`,
  );
}

function renderAction(rule: Rule, plan: Plan, onError: string): string {
  const { event, action } = rule;
  const answer = (fields: Answer): string =>
    `jq -n${jqArguments(hasMessage(event, action) ? ["MESSAGE"] : [])} ${shellQuote(jqAnswer(fields))} || ${onError}`;
  switch (action.kind) {
    case "block":
      return renderBlock(event, `"$MESSAGE"`, onError);
    case "rewrite":
      return renderRewrite(event, action, onError);
    case "log":
      return renderLog(action, onError);
    case "run":
    case "require":
      return renderCommand(rule, plan, onError);
    case "notify":
      return answer({ terminalSequence: new Code(String.raw`"\u001b]9;Claude Code: \($message)\u0007\u0007"`) });
    default:
      return answer(messageFor(rule, MESSAGE));
  }
}

/** It must work without jq, whose absence is the likeliest failure. */
function renderFail(event: string): string {
  const denial = denialFor(event, FAILURE_MESSAGE);
  const body = denial
    ? lines(`echo ${shellQuote(JSON.stringify(denial))}`, "exit 0")
    : lines(`echo ${shellQuote(`${FAILURE_MESSAGE} Is jq installed?`)} >&2`, "exit 2");
  return lines("# Fail closed: block when the check itself breaks.", "fail() {", indent(body, "  "), "}");
}

function renderLoopGuard(failClosed: boolean): string {
  const isActive = failClosed
    ? `# Read without jq, or a missing jq would keep Claude going.\ngrep -q '"stop_hook_active": *true' <<<"$input"`
    : `[ "$(jq .stop_hook_active <<<"$input")" = true ]`;
  return lines(`# ${LOOP_COMMENT}`, `${isActive} && exit 0`);
}

export function bashScript(rule: Rule): string {
  const plan = planScript(rule, "perl");
  // jq itself exits with 2 on bad input, which Claude Code would take for a block.
  const onError = rule.failClosed ? "fail" : "exit 1";
  const action = renderAction(rule, plan, onError);
  const onFields = plan.groups.flat().filter(({ kind, asks }) => kind in JQ_TESTS && !asks);
  const fieldTests = new Set(onFields.map((check) => renderFieldTest(check, onError)));
  return paragraphs(
    lines("#!/usr/bin/env bash", ...plan.summary.map((line) => `# ${line}`)),
    declarations(plan.constants, "#", ({ name, value }) => `${name}=${shellQuote(value)}`),
    rule.failClosed && renderFail(rule.event),
    ...fieldTests,
    lines("input=$(cat)", plan.guardsLoop && renderLoopGuard(rule.failClosed ?? false)),
    plan.uses("runs") && renderReading(plan, onError),
    plan.asks.length > 0 && `source "$(dirname "$0")/lib/world.sh" && look_around "$input" || ${onError}`,
    plan.groups.length > 0 ? lines(`if ${renderCondition(plan)}; then`, indent(action, "  "), "fi") : action,
  );
}
