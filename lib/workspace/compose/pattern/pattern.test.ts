import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { recorded } from "@/lib/machine/testing/recorded";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { checkOf } from "../check";
import { globText, regexText, subjectText } from "../testing/arbitraries";
import { parseGlob } from "./glob";
import { matchesPattern } from "./match";
import { parseRegex } from "./regex";
import { renderPattern } from "./render";
import { samplesOf } from "./sample";

const JQ = ".texts as $texts | [.patterns[] as $pattern | [$texts[] | test($pattern)]]";
const PYTHON = `
import json, re, sys
job = json.load(sys.stdin.buffer)
print(json.dumps([[bool(re.search(p, t)) for t in job["texts"]] for p in job["patterns"]]))`;

/** For each pattern, whether each text matches. A row is recorded as one line, with an `x` for a match. */
function realMatches(program, args, input) {
  const rows = recorded([program, args, input], () => {
    const matches = JSON.parse(execFileSync(program, args, { input, encoding: "utf8" }));
    return matches.map((row) => row.map((matched) => (matched ? "x" : ".")).join(""));
  });
  return rows.map((row) => [...row].map((mark) => mark === "x"));
}

describe("patterns", () => {
  it("match the same texts in real jq, Python and JavaScript, and in the machine's jq", async () => {
    const conditions = [
      ...fc.sample(regexText, { seed: 1, numRuns: 900 }).map((value) => ({ test: "regex", value, field: "prompt" })),
      ...fc
        .sample(globText, { seed: 2, numRuns: 300 })
        .map((value, at) => ({ test: "glob", value, field: at % 2 ? "prompt" : "path" })),
    ];
    const patterns = conditions
      .map(checkOf)
      .filter((check) => check.kind === "matches")
      .map(({ pattern }) => pattern);
    const texts = fc.sample(subjectText, { seed: 3, numRuns: 80 });
    const sources = patterns.map((pattern) => renderPattern(pattern, "perl"));
    const input = JSON.stringify({ texts, patterns: sources });
    const jq = realMatches("/usr/bin/jq", ["-c", JQ], input);
    const python = realMatches("/usr/bin/python3", ["-W", "error", "-c", PYTHON], input);
    const { environment } = EMPTY_WORKSPACE;
    const request = { argv: ["jq", "-c", JQ], cwd: environment.projectDir, env: {}, stdin: input, timeoutSeconds: 60 };
    const machine = JSON.parse((await createMachine(EMPTY_WORKSPACE, nodeHost).run(request)).stdout);

    const disagreements = patterns.flatMap((pattern, row) => {
      const javascript = new RegExp(renderPattern(pattern, "javascript"), "u");
      return texts
        .map((text, at) => ({
          source: sources[row],
          text,
          results: [
            matchesPattern(pattern, text),
            jq[row][at],
            machine[row][at],
            python[row][at],
            javascript.test(text),
          ],
        }))
        .filter(({ results }) => new Set(results).size > 1);
    });
    expect(patterns.length).toBeGreaterThan(750);
    expect(disagreements.slice(0, 8)).toEqual([]);
  });

  it.each([
    ["(a)\\1", "back reference"],
    ["(?<=a)b", "Looking behind"],
    ["[[:space:]]", "[:space:]"],
    ["\\p{L}", "\\p"],
    ["a++", "repeat of a repeat"],
    ["\\b-f", "not next to a letter"],
    ["$HOME", "nothing can follow"],
    ["*.ts", "nothing to repeat"],
    ["(a", "never closed"],
    ["a)", "has no `(`"],
    ["[z-a]", "backwards"],
    ["a{999}", "at most"],
  ])("refuses the regex %s and says why", (source, reason) => {
    expect(() => parseRegex(source)).toThrow(reason);
  });

  it.each([
    [".env", "/p/.env", true],
    [".env", "/p/my.env", false],
    ["*.{ts,tsx}", "/p/src/a.tsx", true],
    ["src/*.ts", "/p/src/deep/a.ts", false],
    ["src/**/*.ts", "/p/src/a.ts", true],
    ["./src/**/*.ts", "/p/src/deep/a.ts", true],
    ["migrations/", "/p/db/migrations/1.sql", true],
    ["/etc/*", "/p/etc/hosts", false],
  ])("the path glob %s on %s is %s", (glob, path, expected) => {
    expect(matchesPattern(parseGlob(glob, true), path)).toBe(expected);
  });

  it("copes with patterns that make a backtracking engine hang", () => {
    expect(matchesPattern(parseRegex("^(a+)+$"), `${"a".repeat(60)}b`)).toBe(false);
    const huge = parseRegex("((((a?){200}){200}){200}){200}");
    expect(matchesPattern(huge, "aaaa")).toBeUndefined();
    expect(samplesOf(parseRegex("(((a{200}){200}){200}){200}"))[0]).toHaveLength(400);
  });
});
