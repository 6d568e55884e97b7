import { describe, expect, it } from "vitest";
import { languageOf } from "./language";
import { commandsOf, loadedPath, loadsOf } from "./loads";
import { LONGEST_OUTLINED, outlineScript } from "./outline";

const outline = (path, text) => outlineScript(languageOf(path, text), text);
const loads = (path, text) => loadsOf(path, languageOf(path, text), outline(path, text));

describe("the files that a script loads", () => {
  const paths = ["h/a.py", "h/p/__init__.py", "h/p/b.py", "up.py", "h/a.ts", "h/d/index.js", "h/e.json"];
  const files = Object.fromEntries(paths.map((path) => [path, {}]));

  it.each([
    ["h/x.py", "import os, a as b", ["h/a.py"]],
    ["h/x.py", "from p import (\n  b, # a\n  c,\n)", ["h/p/__init__.py", "h/p/b.py"]],
    ["h/x.py", "\uFEFFif x: import p.b\r\n", ["h/p/__init__.py", "h/p/b.py"]],
    ["h/x.py", "from . import a\nfrom ..up import z", ["h/a.py", "up.py"]],
    ["h/x.py", 'importlib.import_module("a")', ["h/a.py"]],
    ["h/x.py", 'x = """\nimport a\n""" # import p', []],
    ["h/x.py", "import a\ndef half(", ["h/a.py"]],
    ["h/x.ts", 'import type { A } from "./a.js";\nexport * from "./d";\nlet a: A;', ["h/a.ts", "h/d/index.js"]],
    ["h/x.js", 'require(\n"./e");\nawait import(`./d`);', ["h/e.json", "h/d/index.js"]],
    ["h/x.js", '/* require("./e") */ f(`\nimport "./d"`);', []],
    ["h/x.js", 'if (half {\nrequire("./e");', ["h/e.json"]],
  ])("%s: %j", (path, text, expected) => {
    expect(loads(path, text).flatMap((load) => loadedPath(load, files) ?? [])).toEqual(expected);
  });

  it("tells a file that must exist from what may be installed", () => {
    const required = (path, text) => loads(path, text).flatMap(({ name, isRequired }) => (isRequired ? [name] : []));
    expect(required("x.js", 'require("fs"); require("./gone")')).toEqual(["./gone"]);
    expect(required("x.py", "import yaml\nfrom .gone import a")).toEqual([".gone"]);
  });
});

it("lists the commands that a script runs, and not those that it looks for or talks of", () => {
  const text = 'import subprocess\nif "uv run" in c: print("node x")\nsubprocess.run(["git", "jq"])';
  expect(commandsOf(outline("a.py", text))).toEqual(["git"]);
  expect(commandsOf(outline("a.js", 'const banned = ["git push"];'))).toEqual([]);
});

it.each([
  ["a.py", "x\n".repeat(LONGEST_OUTLINED)],
  ["a.js", "[".repeat(50_000)],
  ["a.ts", `let a: B = ${"<T>(a=".repeat(18)}a${")".repeat(18)}`],
])("says that it has not read %s, which is too long or too deep", (path, text) => {
  expect(outline(path, text)).toMatchObject({ isRead: false, nodes: [] });
});
