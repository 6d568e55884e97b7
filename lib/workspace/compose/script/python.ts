import type { Action, Rule } from "../rule";
import { type ActionWriter, renderAction } from "./action";
import { type Answer, Code, denialFor, renderAnswer, rewriteFor } from "./answer";
import {
  FAILURE_MESSAGE,
  logFolderVariable,
  LOOP_COMMENT,
  OUTPUT_LINES,
  type Plan,
  type PlannedCheck,
  planScript,
} from "./plan";
import { anyOf, argumentsFor, declarations, indent, joinChecks, lines, paragraphs, quoted } from "./text";

const STEP = "    ";

const UV_HEADER = `#!/usr/bin/env -S uv run --quiet --script
# /// script
# requires-python = ">=3.9"
# dependencies = []
# ///`;

const TEXT_HELPER = `def text(value, *keys):
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)`;

const NO_CACHE = "sys.dont_write_bytecode = True  # No __pycache__ among the hooks.";

const UV_ENVIRONMENT = `# uv puts its temporary environment first on PATH, where it would hide the project's tools.
if "VIRTUAL_ENV" in env:
    own_bin = os.path.join(env.pop("VIRTUAL_ENV"), "bin")
    env["PATH"] = os.pathsep.join(part for part in env["PATH"].split(os.pathsep) if part != own_bin)`;

function pythonString(text: string): string {
  const readsBetterRaw = text.includes("\\") && !/["\p{Cc}\u2028\u2029]|\\$/u.test(text);
  return readsBetterRaw ? `r"${text}"` : quoted(text);
}

function field(keys: string[]): string {
  return `text(payload, ${keys.map(quoted).join(", ")})`;
}

function print(answer: Answer): string {
  return `print(json.dumps(${renderAnswer(answer, { indent: STEP, quoteKeys: true })}))`;
}

function renderCheck(check: PlannedCheck): string {
  const { kind, keys, value, commands = [], asks, constant = pythonString(value), not } = check;
  if (kind === "broken") return "False";
  const subject = asks
    ? `${asks.call}(${argumentsFor(asks)})`
    : field(keys) + (check.isPath ? String.raw`.replace("\\", "/")` : "");
  if (kind === "is") return `${subject} ${not ? "!=" : "=="} ${constant}`;
  if (kind === "contains") return `${constant} ${not ? "not in" : "in"} ${subject}`;
  const running = commands.map((command) => `runs(${subject}, ${pythonString(command)}, payload.get("tool_name"))`);
  const calls = { yes: subject, matches: `re.search(${constant}, ${subject})`, runs: anyOf(running, "or") };
  return (not ? "not " : "") + calls[kind];
}

function renderCondition(plan: Plan, action: string): string {
  const condition = joinChecks(plan.groups, ["and", "or"], renderCheck);
  const value = condition.includes("\n") ? `(\n${indent(condition, STEP)}\n)` : condition;
  return lines(`if ${value}:`, indent(action, STEP));
}

function renderBlock(event: string, message: string): string {
  const denial = denialFor(event, new Code(message));
  return denial ? print(denial) : lines(`print(${message}, file=sys.stderr)`, "sys.exit(2)");
}

function renderRewrite(event: string, { key, how }: Extract<Action, { kind: "rewrite" }>): string {
  const old = field(["tool_input", key]);
  const value = { replace: `${old}.replace(OLD, NEW)`, prepend: `NEW + ${old}`, append: `${old} + NEW`, set: "NEW" }[
    how
  ];
  return lines(
    `updated = {**payload["tool_input"], ${quoted(key)}: ${value}}`,
    print(rewriteFor(event, new Code("updated"))),
  );
}

function renderLog(action: Extract<Action, { kind: "log" }>): string {
  const folder = logFolderVariable(action.file);
  const fields = action.field
    ? `"event": payload["hook_event_name"], "value": ${field(action.field.split("."))}`
    : "**payload";
  return lines(
    `log = Path(${folder ? `os.environ["${folder}"], ` : ""}LOG_FILE)`,
    "log.parent.mkdir(parents=True, exist_ok=True)",
    `now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())`,
    `entry = {"time": now, ${fields}}`,
    `with log.open("a", encoding="utf-8") as file:`,
    `${STEP}print(json.dumps(entry, ensure_ascii=False), file=file)`,
  );
}

function renderCommand({ event, action, language }: Rule, plan: Plan): string {
  const hasEnvironment = plan.passesFile || language === "uv";
  return lines(
    hasEnvironment && "env = dict(os.environ)",
    language === "uv" && UV_ENVIRONMENT,
    plan.passesFile && `env["FILE"] = ${field(["tool_input", "file_path"])} or ${field(["file_path"])}`,
    "result = subprocess.run(",
    `${STEP}["sh", "-c", COMMAND], cwd=payload["cwd"],${hasEnvironment ? " env=env," : ""}`,
    `${STEP}stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,`,
    ")",
    "if result.returncode == 0:",
    `${STEP}return`,
    `output = result.stdout.decode(errors="replace").rstrip("\\n").split("\\n")`,
    `report = "\\n".join([${action.kind === "require" ? "MESSAGE" : `"Failed: " + COMMAND`}, *output[-${OUTPUT_LINES}:]])`,
    action.kind === "require" ? renderBlock(event, "report") : "print(report, file=sys.stderr)\nsys.exit(1)",
  );
}

const WRITER: ActionWriter = {
  print,
  block: renderBlock,
  rewrite: renderRewrite,
  log: renderLog,
  command: renderCommand,
  notification: String.raw`f"\x1b]9;Claude Code: {MESSAGE}\a\a"`,
};

function renderStart({ event, failClosed }: Rule): string {
  if (!failClosed) return "main()";
  const block = renderBlock(event, `f"${FAILURE_MESSAGE} {error!r}"`);
  return lines("try:", `${STEP}main()`, "except Exception as error:  # Fail closed.", indent(block, STEP));
}

function importsFor(code: string): string {
  const modules = ["json", "os", "re", "subprocess", "sys", "time"].filter((name) =>
    new RegExp(`\\b${name}\\.`).test(code),
  );
  return lines(...modules.map((name) => `import ${name}`), code.includes("Path(") && "from pathlib import Path");
}

export function pythonScript(rule: Rule): string {
  const plan = planScript(rule, "perl");
  const action = renderAction(rule, plan, WRITER);
  const main = paragraphs(
    "payload = json.load(sys.stdin.buffer)",
    plan.guardsLoop && lines(`# ${LOOP_COMMENT}`, `if payload.get("stop_hook_active"):`, `${STEP}return`),
    plan.groups.length > 0 ? renderCondition(plan, action) : action,
  );
  const helpers = lines(
    plan.uses("runs") && "from lib.commands import runs",
    plan.asks.length > 0 && `from lib.world import ${plan.asks.join(", ")}`,
  );
  const code = [`def main():\n${indent(main, STEP)}`, main.includes("text(") && TEXT_HELPER, renderStart(rule)]
    .filter(Boolean)
    .join("\n\n\n");
  return paragraphs(
    lines(
      rule.language === "uv" ? `${UV_HEADER}\n` : "#!/usr/bin/env python3",
      ...plan.summary.map((line) => `# ${line}`),
    ),
    importsFor(code),
    helpers && lines(NO_CACHE, helpers),
    declarations(plan.constants, "#", ({ name, value }) => `${name} = ${pythonString(value)}`),
    `\n${code}`,
  );
}
