import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse as parseYaml, parseDocument, stringify as writeYaml } from "yaml";
import recordings from "@/e2e/conformance/cases/frontmatter.json";
import { SEEDED } from "@/lib/workspace/testing/workspaces";
import { parseFrontmatter } from "./frontmatter";
import { valueOf } from "./text/tree";

const parse = (yaml) => parseFrontmatter(`---\n${yaml}---\n`);
const read = (yaml) => valueOf(parse(yaml).root);

describe("parseFrontmatter", () => {
  it.each([
    "a: b # comment\n# another\nc: 'it''s'\nd: \"x\\ty\\u00e9\"\n",
    'command: echo a#b http://x "q"\n',
    "a:\n- 1\n-\n- - x\n  - y\nb:\n",
    "a: |\n  one\n\n    two # kept\nb: >-\n  one\n  two\n\n  three\n",
    "a: |+\n  one\n\nb: |2\n    two\nc: |- # note\n  three\n",
    "a: one\n  two\nb: [x, 'y, z', {k: v}, ]\n",
    'a:\n  "long\n  text"\n',
    "a: &guard\n  - type: command\n    command: &c make\nb: *guard\nc: [*c, *c]\n",
    'a: "\\U0001F600 \\a\\v\\/\\ \\_\\N"\n',
    "a:\n  tags: {x, y: z}\n  pairs: [k: v, Bash(git add:*)]\n",
    "a: &a\n  x: 1\n  y: 1\nb: &b {x: 2, z: 2}\nc:\n  y: 3\n  <<: [*a, *b]\n",
    "a: !!str 5\nb: 0x10\nc: ~\nd: tRue\n",
  ])("reads %j as the yaml package does", (yaml) => {
    const expected = parseYaml(yaml, { merge: true });
    expect(read(yaml)).toEqual(expected);
    expect(read(yaml.replaceAll("\n", "\r\n"))).toEqual(expected);
  });

  it("reads back whatever the yaml package writes", () => {
    const pieces = fc.constantFrom(
      "a",
      "word ",
      " ",
      "\n",
      "\n\n",
      ": ",
      " #",
      '"',
      "'",
      "\\",
      "- ",
      "é",
      "\t",
      "{",
      "long words ".repeat(9),
    );
    const text = fc.oneof(fc.string(), fc.string({ unit: pieces }));
    const value = fc.dictionary(
      fc.constantFrom("a", "b c"),
      fc.oneof(text, fc.array(fc.oneof(text, fc.integer(), fc.record({ k: text })))),
      { minKeys: 1 },
    );
    fc.assert(
      fc.property(value, (written) => {
        const yaml = writeYaml(written);
        fc.pre(!yaml.includes("---"));
        expect(read(yaml)).toEqual(parseYaml(yaml));
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  it.each([
    ["a:\n  b: 'open\n", "closing quote"],
    ["a:\n    b: 1\n  c: 2\n", "does not fit"],
    ["a:\n  b: \"grep '\\.env'\"\n", "backslash"],
    ['a:\n  b: "one\n  two"\n', "indented"],
    ["a:\n  b: > text\n", "next line"],
    [`a${" ".repeat(1_000_000)}b\n c: d\n`, "quotes"],
    [`a:\n  b: ${"[".repeat(5000)}\n`, "100 levels"],
    [
      `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join("")}`,
      "aliases",
    ],
  ])("names the fault (%#)", (yaml, message) => {
    expect(parse(yaml).problem.message).toContain(message);
  });

  // Each of these was played in Claude Code, as a skill whose hook left a mark.
  it.each([
    ["description: Use it: when careful\n", "make", true],
    ["argument-hint: [a] [b]\n", "make", true],
    ["description: Demo\n<example>\nmore text\n", "make", false],
    ["", "*", false],
    ["", '"$CLAUDE_PROJECT_DIR"/a.sh', false],
    ["", "echo a: b", false],
    ["", "'echo --- > out'", false],
  ])("after %j, takes the nested value %j as Claude Code does", (before, value, loads) => {
    expect(parse(`${before}hooks:\n  key: ${value}\n`).problem === undefined).toBe(loads);
  });

  it("loads the skills that Claude Code was recorded to run, four of which the yaml package refuses", () => {
    const { files, observed } = recordings.find(({ name }) => name === "layers/skill-yaml-spellings");
    const textOf = (skill) => files[`.claude/skills/${skill}/SKILL.md`];
    const skills = Object.keys(files).flatMap((path) => /skills\/(\w+)/.exec(path)?.[1] ?? []);
    const ran = skills.filter((skill) => observed.out[skill]);
    expect(skills.filter((skill) => !parseFrontmatter(textOf(skill)).problem)).toEqual(ran);
    const isRefused = (skill) => parseDocument(textOf(skill).split("---")[1], { uniqueKeys: false }).errors.length > 0;
    expect(ran.filter(isRefused)).toEqual(["tabs", "tab", "topheader", "quotecolon"]);
  });

  it("never throws", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom(..."a:- \n[]{},'\"|>#&*!") }),
        (yaml) => parse(`${yaml}\n`) !== undefined,
      ),
      SEEDED,
    );
  });
});
