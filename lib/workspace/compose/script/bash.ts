import { shellQuote } from "@/lib/shell/quote";
import { type Action, hasMessage, type Rule } from "../rule";
import { SHELL_SYNTAX } from "./shell-syntax";
import { type Answer, Code, denialFor, messageFor, renderAnswer, rewriteFor } from "./answer";
import {
  FAILURE_MESSAGE,
  logFolderVariable,
  LOOP_COMMENT,
  OUTPUT_LINES,
  type Plan,
  type PlannedCheck,
  planScript,
  RUNS_COMMENT,
} from "./plan";
import { declarations, indent, isIdentifier, joinChecks, lines, paragraphs, quoted } from "./text";

const MESSAGE = new Code("$message");
const TEXT_HELPER = `def text(field): [field? | values | tostring][0] // "";`;

/** A jq string in which `{{name}}` stands for the definition `name`. */
function jqString(text: string): string {
  return quoted(text).replace(/\{\{(\w+)\}\}/g, "\\($1)");
}

// jq 1.8 binds `as` more loosely than 1.6, so whatever precedes one is in brackets.
const RUNS_HELPER = String.raw`def nested: ${jqString(SHELL_SYNTAX.nested)};
def quoted: ${jqString(SHELL_SYNTAX.quoted("{{nested}}"))};
def word: ${jqString(SHELL_SYNTAX.word("{{quoted}}"))};
def heredoc: ${jqString(SHELL_SYNTAX.heredoc("?<rest>"))};
def prefix: ${jqString(SHELL_SYNTAX.prefix)};

# ${RUNS_COMMENT}
def commands:
  gsub(heredoc; .rest) | scan(${jqString(SHELL_SYNTAX.command("{{word}}"))})[0] | values
  | ([scan(word) | explode - [10, 34, 39, 92, 96] | implode]
      | until(.[0] // "." | test(prefix) | not; if .[0] == "-u" then .[2:] else .[1:] end)),
    (scan(quoted) | select(.[:1] != "\u0027") | scan("(?<!\\\\)(?:\(nested))")[1:] | commands);

def runs($wanted):
  [$wanted | split(" ")[] | split("|")] as $wanted
  | any(commands | select([.[0] // "" | split("/")[-1]] - $wanted[0] == []) | .[1:];
      (. + [.[] | "-" + (scan("^-[A-Za-z]+")[1:] | split("")[])]) as $given
      | all($wanted[1:][]; . - $given != .));`;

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

function renderCheck({ kind, keys, constant, not }: PlannedCheck): string {
  if (kind === "broken") return "false";
  const [field, variable] = [`text(${jqPath(keys)})`, `$${constant.toLowerCase()}`];
  if (kind === "is") return `${field} ${not ? "!=" : "=="} ${variable}`;
  return `(${field} | ${kind === "matches" ? "test" : kind}(${variable})${not ? " | not" : ""})`;
}

function renderCondition(plan: Plan, onError: string): string {
  const isLong = plan.uses("runs");
  const program = lines(!isLong && TEXT_HELPER, `input | ${joinChecks(plan.groups, ["and", "or"], renderCheck)}`);
  const names = [...new Set(plan.groups.flat().map((check) => check.constant))];
  const helpers = isLong ? '"$HELPERS"' : "";
  return lines(
    `applies=$(jq -n${jqArguments(names)} ${helpers}${shellQuote(`\n${indent(program, "  ")}\n`)} <<<"$input") || ${onError}`,
    `[ "$applies" = true ] || exit 0`,
  );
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
    : lines(`echo ${shellQuote(FAILURE_MESSAGE)} >&2`, "exit 2");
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
  const main = paragraphs(
    "input=$(cat)",
    plan.guardsLoop && renderLoopGuard(rule.failClosed ?? false),
    plan.groups.length > 0 && renderCondition(plan, onError),
    renderAction(rule, plan, onError),
  );
  // Long helpers go below, so that the script opens on what it does.
  const helpers = `# jq definitions for reading a shell command.\nHELPERS='\n${TEXT_HELPER}\n\n${RUNS_HELPER}\n'`;
  return paragraphs(
    lines("#!/usr/bin/env bash", `# ${plan.summary}`),
    declarations(plan.constants, "#", ({ name, value }) => `${name}=${shellQuote(value)}`),
    rule.failClosed && renderFail(rule.event),
    plan.uses("runs") ? paragraphs(lines("main() {", indent(main, "  "), "}"), helpers, "main") : main,
  );
}
