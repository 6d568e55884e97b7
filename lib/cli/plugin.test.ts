import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import cases from "@/e2e/conformance/cases/hookline-plugin.json";
import { parseRecord } from "@/lib/workspace/repository/record";
import { createProgram } from "./program";

const SKILL = "skills/write-hook/SKILL.md";
const read = (file) => readFileSync(`plugin/${file}`, "utf8");

it("is the plugin that Claude Code was recorded loading", () => {
  const [{ files, observed }] = cases;
  for (const file of [".claude-plugin/plugin.json", SKILL]) expect(files[`~/hookline/${file}`]).toBe(read(file));
  expect(observed.out.expanded).toBe("plugin hookline:write-hook\n");
});

it("teaches only commands, options and a test format that exist", () => {
  const { commands } = createProgram(() => {});
  for (const [, name, rest] of read(SKILL).matchAll(/`hookline (\w+)(.*?)`/g)) {
    const options = commands.find((command) => command.name() === name).options.map(({ long }) => long);
    expect(options).toEqual(expect.arrayContaining(rest.match(/--[\w-]+/g) ?? []));
  }
  const record = [...read(SKILL).matchAll(/```json\n([^]*?)```/g)].at(-1)[1];
  expect(parseRecord(record).tests).toHaveLength(1);
});
