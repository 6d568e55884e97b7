import type { Action, Rule } from "../rule";
import { SHELL_SYNTAX } from "./shell-syntax";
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
  RUNS_COMMENT,
} from "./plan";
import { declarations, indent, isIdentifier, joinChecks, lines, paragraphs, quoted } from "./text";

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

/** A raw template literal in which `{{NAME}}` stands for the constant `NAME`. */
function template(text: string): string {
  return `String.raw\`${text.replace(/\{\{(\w+)\}\}/g, "$${$1}")}\``;
}

const RUNS_HELPER = String.raw`const NESTED = /${SHELL_SYNTAX.nested}/.source;
const QUOTED = ${template(SHELL_SYNTAX.quoted("{{NESTED}}"))};
const WORD = ${template(SHELL_SYNTAX.word("{{QUOTED}}"))};
const SIMPLE_COMMAND = ${template(SHELL_SYNTAX.command("{{WORD}}"))};
const PREFIX = /${SHELL_SYNTAX.prefix}/;
const HEREDOC = /${SHELL_SYNTAX.heredoc()}/g;

const findAll = (pattern, source) => source.match(new RegExp(pattern, "g")) ?? [];

// ${RUNS_COMMENT}
function* commands(source) {
  for (const command of findAll(SIMPLE_COMMAND, source.replace(HEREDOC, "$2"))) {
    if (command.startsWith("#")) continue;
    const words = findAll(WORD, command).map((word) => word.replace(/["'\x60\\\n]/g, ""));
    while (words.length > 0 && PREFIX.test(words[0])) words.splice(0, words[0] === "-u" ? 2 : 1);
    if (words.length > 0) yield words;
    for (const part of findAll(QUOTED, command)) {
      if (part.startsWith("'")) continue;
      for (const inner of findAll(${template(String.raw`(?<!\\)(?:{{NESTED}})`)}, part)) yield* commands(inner.slice(1));
    }
  }
}

function runs(source, wanted) {
  const [program, ...needed] = wanted.split(" ").map((word) => word.split("|"));
  return [...commands(source)].some(([name, ...words]) => {
    const letters = words.flatMap((word) => [...(/^-([A-Za-z]+)/.exec(word)?.[1] ?? "")]);
    const given = new Set([...words, ...letters.map((letter) => "-" + letter)]);
    return program.includes(name.split("/").pop()) && needed.every((choices) => choices.some((word) => given.has(word)));
  });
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

function renderCheck({ kind, keys, constant, not }: PlannedCheck): string {
  if (kind === "broken") return "false";
  if (kind === "is") return `${field(keys)} ${not ? "!==" : "==="} ${constant}`;
  const calls = {
    contains: `${field(keys)}.includes(${constant})`,
    matches: `${constant}.test(${field(keys)})`,
    runs: `runs(${field(keys)}, ${constant})`,
  };
  return (not ? "!" : "") + calls[kind];
}

function renderCondition(plan: Plan): string {
  const condition = joinChecks(plan.groups, ["&&", "||"], renderCheck);
  return lines(`const applies = ${indent(condition, STEP).trimStart()};`, "if (!applies) return;");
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
  const main = paragraphs(
    `const payload = JSON.parse(readFileSync(0, "utf8"));`,
    plan.guardsLoop && lines(`// ${LOOP_COMMENT}`, "if (payload.stop_hook_active) return;"),
    plan.groups.length > 0 && renderCondition(plan),
    renderAction(rule, plan, WRITER),
  );
  return paragraphs(
    lines("#!/usr/bin/env node", `// ${plan.summary}`),
    importsFor(main),
    declarations(plan.constants, "//", (constant) => declare(plan, constant)),
    lines("function main() {", indent(main, STEP), "}"),
    main.includes("text(") && TEXT_HELPER,
    plan.uses("runs") && RUNS_HELPER,
    renderStart(rule),
  );
}
