import { expect, it } from "vitest";
import { command, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { planFor } from "./testing/examples";

const HOOKS = ".claude/hooks/";
const OTHERS = ["rules.py", "rules.ts", "old.py", "old.ts", "list.txt", "notes.txt", "lib/deep.py"];

it.each([
  [
    "a.py",
    '#!/usr/bin/env python3\n"""\nimport old\ngit is not used\n"""\nimport json; from rules import (\n  old,\n)\nopen("list.txt") # notes.txt',
    ["rules.py", "list.txt"],
    ["Python 3"],
  ],
  [
    "a.py",
    '#!/usr/bin/python3\nimport sys, subprocess\nsys.path.append("lib")\nimport deep\nnode = 1\nsubprocess.run(["git", "status"])',
    ["lib/deep.py"],
    ["Python 3", "git"],
  ],
  ["a.sh", '#!/bin/sh\npython3 - <<EOF\nimport json, rules\n"""\nimport old\n"""\nEOF', ["rules.py"], ["Python 3"]],
  [
    "a.ts",
    '#!/usr/bin/env bun\n/*\nimport "./old";\n*/\nimport { type Rule } from "./rules.js";\nconst banned: Rule[] = ["git push"]; // notes.txt',
    ["rules.ts"],
    ["Bun"],
  ],
])("exports what %s loads and runs, and not what it only talks of", (name, text, helpers, needs) => {
  const workspace = workspaceOf({
    [SETTINGS]: settingsWith([["Stop", undefined, command(`"$CLAUDE_PROJECT_DIR"/${HOOKS}${name}`)]]),
    [HOOKS + name]: text,
    ...Object.fromEntries(OTHERS.map((other) => [HOOKS + other, ""])),
  });
  const plan = planFor("project", { workspace });
  expect(plan.scripts.map(({ path }) => path.slice(HOOKS.length))).toEqual([name, ...helpers]);
  expect(plan.needs).toEqual(needs);
});
