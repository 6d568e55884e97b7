import type { Action, Rule } from "../rule";
import { type ActionWriter, renderAction } from "./action";
import { type Answer, Code, denialFor, renderAnswer, rewriteFor } from "./answer";
import {
  type Constant,
  FAILURE_MESSAGE,
  logFolderVariable,
  LOOP_COMMENT,
  OUTPUT_LINES,
  type Plan,
  type PlannedCheck,
  planScript,
} from "./plan";
import { anyOf, argumentsFor, declarations, indent, isIdentifier, joinChecks, lines, paragraphs, quoted } from "./text";

const STEP = "  ";

const IMPORTS = {
  child_process: ["spawnSync"],
  fs: ["appendFileSync", "mkdirSync", "readFileSync"],
  path: ["dirname"],
};

const TEXT_HELPER = `function text(value, ...keys) {
  for (const key of keys) value = new Map(Object.entries(value ?? {})).get(key);
  return typeof (value ??= "") === "string" ? value : JSON.stringify(value);
}`;

function field(keys: string[]): string {
  return `text(payload, ${keys.map(quoted).join(", ")})`;
}

function print(answer: Answer): string {
  return `console.log(JSON.stringify(${renderAnswer(answer, { indent: STEP, quoteKeys: false })}));`;
}

function declare(plan: Plan, { name, value }: Constant): string {
  const isPattern = plan.groups.flat().some((check) => check.constant === name && check.kind === "matches");
  // RegExp's own source escapes the slashes and line separators that would end a literal. Nothing is matched here.
  return `const ${name} = ${isPattern ? String(new RegExp(value, "u")) : quoted(value)};`;
}

const camelCase = (name: string): string => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

function renderCheck(check: PlannedCheck): string {
  const { kind, keys, value, commands = [], asks, constant = quoted(value), not } = check;
  if (kind === "broken") return "false";
  const subject = asks
    ? `${camelCase(asks.call)}(${argumentsFor(asks)})`
    : field(keys) + (check.isPath ? String.raw`.replaceAll("\\", "/")` : "");
  const running = commands.map((command) => `runs(${subject}, ${quoted(command)}, payload.tool_name)`);
  if (kind === "is") return `${subject} ${not ? "!==" : "==="} ${constant}`;
  const calls = {
    contains: `${subject}.includes(${constant})`,
    matches: `${constant}.test(${subject})`,
    runs: anyOf(running, "||"),
    yes: subject,
  };
  return (not ? "!" : "") + calls[kind];
}

function renderCondition(plan: Plan, action: string): string {
  const condition = joinChecks(plan.groups, ["&&", "||"], renderCheck);
  return lines(`if (${indent(condition, STEP + STEP).trimStart()}) {`, indent(action, STEP), "}");
}

function renderBlock(event: string, message: string): string {
  const denial = denialFor(event, new Code(message));
  return denial ? print(denial) : lines(`console.error(${message});`, "process.exitCode = 2;");
}

function renderRewrite(event: string, { key, how }: Extract<Action, { kind: "rewrite" }>): string {
  const old = field(["tool_input", key]);
  const value = { replace: `${old}.split(OLD).join(NEW)`, prepend: `NEW + ${old}`, append: `${old} + NEW`, set: "NEW" }[
    how
  ];
  const name = isIdentifier(key) && key !== "__proto__" ? key : `[${quoted(key)}]`;
  return lines(
    `const updated = { ...payload.tool_input, ${name}: ${value} };`,
    print(rewriteFor(event, new Code("updated"))),
  );
}

function renderLog(action: Extract<Action, { kind: "log" }>): string {
  const folder = logFolderVariable(action.file);
  const fields = action.field
    ? `event: payload.hook_event_name, value: ${field(action.field.split("."))}`
    : "...payload";
  return lines(
    `const log = ${folder ? `process.env.${folder} + "/" + ` : ""}LOG_FILE;`,
    "mkdirSync(dirname(log), { recursive: true });",
    `const time = new Date().toISOString().slice(0, 19) + "Z";`,
    `appendFileSync(log, JSON.stringify({ time, ${fields} }) + "\\n");`,
  );
}

function renderCommand({ event, action }: Rule, plan: Plan): string {
  return lines(
    plan.passesFile && `const file = ${field(["tool_input", "file_path"])} || ${field(["file_path"])};`,
    `const result = spawnSync("sh", ["-c", 'sh -c "$1" 2>&1', "sh", COMMAND], {`,
    `${STEP}cwd: payload.cwd,`,
    plan.passesFile && `${STEP}env: { ...process.env, FILE: file },`,
    `${STEP}encoding: "utf8",`,
    `${STEP}maxBuffer: Infinity,`,
    "});",
    "if (result.error) throw result.error;",
    "if (result.status === 0) return;",
    `const output = result.stdout.replace(/\\n+$/, "").split("\\n");`,
    `const report = [${action.kind === "require" ? "MESSAGE" : `"Failed: " + COMMAND`}, ...output.slice(-${OUTPUT_LINES})].join("\\n");`,
    action.kind === "require" ? renderBlock(event, "report") : "console.error(report);\nprocess.exitCode = 1;",
  );
}

const WRITER: ActionWriter = {
  print,
  block: renderBlock,
  rewrite: renderRewrite,
  log: renderLog,
  command: renderCommand,
  notification: "`\\x1b]9;Claude Code: ${MESSAGE}\\x07\\x07`",
};

function renderStart({ event, failClosed }: Rule): string {
  if (!failClosed) return "main();";
  const block = renderBlock(event, `\`${FAILURE_MESSAGE} \${error}\``);
  return lines("try {", `${STEP}main();`, "} catch (error) {", indent(`// Fail closed.\n${block}`, STEP), "}");
}

function importsFor(code: string): string {
  return lines(
    ...Object.entries(IMPORTS).map(([module, names]) => {
      const used = names.filter((name) => code.includes(`${name}(`));
      return used.length > 0 && `import { ${used.join(", ")} } from "node:${module}";`;
    }),
  );
}

export function nodeScript(rule: Rule): string {
  const plan = planScript(rule, "javascript");
  const action = renderAction(rule, plan, WRITER);
  const main = paragraphs(
    `const payload = JSON.parse(readFileSync(0, "utf8"));`,
    plan.guardsLoop && lines(`// ${LOOP_COMMENT}`, "if (payload.stop_hook_active) return;"),
    plan.groups.length > 0 ? renderCondition(plan, action) : action,
  );
  return paragraphs(
    lines("#!/usr/bin/env node", ...plan.summary.map((line) => `// ${line}`)),
    lines(
      importsFor(main),
      plan.uses("runs") && `import { runs } from "./lib/commands.mjs";`,
      plan.asks.length > 0 && `import { ${plan.asks.map(camelCase).join(", ")} } from "./lib/world.mjs";`,
    ),
    declarations(plan.constants, "//", (constant) => declare(plan, constant)),
    lines("function main() {", indent(main, STEP), "}"),
    main.includes("text(") && TEXT_HELPER,
    renderStart(rule),
  );
}
