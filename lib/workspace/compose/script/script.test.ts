import { posix } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { shellQuote } from "@/lib/shell/quote";
import { applies, checkedGroups } from "../examples/evaluate";
import { findExamples } from "../examples/search";
import { answeringAction, awkwardText, condition } from "../testing/arbitraries";
import { bashCall, PROJECT, REAL_LANGUAGES, ruleOf, runReal } from "../testing/real";
import { generateScript } from "./generate";

const check = (property, numRuns) => fc.assert(property, { seed: 7, numRuns, endOnFailure: true });
const CONTEXT = { projectDir: "/p", cwd: "", permissionMode: "default" };
const IS_LS = [{ field: "tool_input.command", test: "is", value: "ls" }];

describe.each(REAL_LANGUAGES)("a %s script", (language) => {
  it("keeps typed text as text in a field's name, its value and the message", () => {
    const key = awkwardText.map((text) => text.replaceAll(".", ""));
    const property = fc.property(key, awkwardText, awkwardText, (name, value, message) => {
      const conditions = [{ field: `tool_input.${name}`, test: "is", value }];
      const rule = ruleOf({ language, conditions, action: { kind: "block", message } });
      expect(runReal(rule, { tool_input: { [name]: value } })).toEqual({ status: 2, stderr: `${message}\n` });
      expect(runReal(rule, { tool_input: { [name]: `${value}\n` } })).toEqual({ status: 0, stderr: "" });
    });
    check(property, 8);
  });

  it("keeps typed text as text in a log's path and in a command", () => {
    const property = fc.property(awkwardText, (text) => {
      const file = `logs/${text}.jsonl`;
      const log = { kind: "log", file, field: "tool_input.command" };
      const { written } = runReal(ruleOf({ language, action: log }), bashCall(text));
      expect(Object.keys(written)).toEqual([posix.normalize(file)]);
      expect(JSON.parse(Object.values(written)[0])).toMatchObject({ event: "PreToolUse", value: text });

      const action = {
        kind: "require",
        command: `printf '%s|%s.' ${shellQuote(text)} "$FILE" >&2; false`,
        message: text,
      };
      const result = runReal(ruleOf({ language, action }), { tool_input: { file_path: `${text}.ts` } });
      expect(result).toEqual({ status: 2, stderr: `${text}\n${text}|${text}.ts.\n` });
    });
    check(property, 5);
  });

  it("reads missing, false and structured fields as text", () => {
    const is = (field, value) => ({ field, test: "is", value });
    const conditions = [
      is("a", "false"),
      is("b", '{"c":["é",1]}'),
      is("d.length", ""),
      is("constructor", ""),
      is("e.f", ""),
    ];
    const payload = { a: false, b: { c: ["é", 1] }, d: "text" };
    expect(runReal(ruleOf({ language, conditions }), payload).status).toBe(2);
  });

  it("fails open on broken input, and blocks when told to fail closed", () => {
    for (const input of ["{", ""]) {
      expect(runReal(ruleOf({ language, conditions: IS_LS }), input).status).toBe(1);
      expect(runReal(ruleOf({ language, conditions: IS_LS, failClosed: true }), input).status).toBe(2);
    }
    const denied = runReal(ruleOf({ language, conditions: IS_LS, failClosed: true, event: "PermissionRequest" }), "{");
    expect(denied.answer.hookSpecificOutput.decision.behavior).toBe("deny");
  });

  it("runs a required command in the payload's folder, and lets Claude stop the second time", () => {
    const cwd = `${PROJECT}/app`;
    const rule = ruleOf({
      language,
      event: "Stop",
      action: { kind: "require", command: "test -f done", message: "Not yet." },
    });
    const stop = (stop_hook_active, file) => runReal(rule, { cwd, stop_hook_active }, { files: { [file]: "" } }).status;
    expect(stop(false, "app/started")).toBe(2);
    expect(stop(true, "app/started")).toBe(0);
    expect(stop(false, "app/done")).toBe(0);
  });

  it("holds only the helpers that its rule needs", () => {
    const script = generateScript(ruleOf({ language, conditions: IS_LS }));
    expect(script).not.toMatch(/commands|subprocess|spawnSync|import re|fail/);
    expect(script.split("\n").length).toBeLessThan(35);
  });
});

it("the languages answer alike, and as the conditions say", () => {
  const rules = fc.record({
    conditions: fc.array(condition, { maxLength: 3 }),
    action: answeringAction,
    failClosed: fc.boolean(),
  });
  const property = fc.property(rules, (parts) => {
    const rule = ruleOf(parts);
    const { caught, passed } = findExamples("PreToolUse", rule, "Bash", CONTEXT);
    for (const payload of [caught, passed].filter(Boolean)) {
      const [bash, python, node] = REAL_LANGUAGES.map((language) => runReal({ ...rule, language }, payload));
      expect(python).toEqual(bash);
      expect(node).toEqual(bash);
      expect(bash.written).toBeUndefined();
      expect(bash.status === 2 || bash.answer !== undefined).toBe(applies(checkedGroups(rule), payload));
    }
  });
  check(property, 14);
});

it("without jq, bash fails open or closed as chosen, and never traps Claude", () => {
  const run = (changes, payload = {}) =>
    runReal(ruleOf({ conditions: IS_LS, ...changes }), payload, { programs: ["cat", "grep"] });
  expect(run({}).status).toBe(1);
  expect(run({ failClosed: true }).status).toBe(2);
  expect(run({ failClosed: true, event: "PermissionRequest" }).answer.hookSpecificOutput.decision.behavior).toBe(
    "deny",
  );
  expect(run({ failClosed: true, event: "Stop" }, { stop_hook_active: false }).status).toBe(2);
  expect(run({ failClosed: true, event: "Stop" }, { stop_hook_active: true }).status).toBe(0);
});

it("the uv form takes uv's temporary environment off the command's PATH", () => {
  const action = { kind: "require", command: 'echo "$PATH ${VIRTUAL_ENV-unset}"; false', message: "" };
  const env = { VIRTUAL_ENV: "/uv-env", PATH: "/uv-env/bin:/usr/bin:/bin" };
  const { stderr } = runReal(ruleOf({ language: "uv", action }), {}, { env });
  expect(stderr).not.toContain("/uv-env");
  expect(stderr).toContain("/usr/bin:/bin unset");
});
