import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { combineWorkspaces } from "@/lib/workspace/combine";
import { readDocument } from "@/lib/workspace/read-document";
import { decodeLink, encodeLink } from "@/lib/workspace/link";
import { unfoldHelpers } from "@/lib/workspace/short-link";
import { isFromEarlierComposer } from "../composed";
import { editHook } from "../edit-hook";
import { composedOf } from "../find-rule";
import { deleteHook } from "../hooks";
import { starterWorkspace } from "../starter";
import { EDITIONS, helperText } from "./editions";

const HELPER = ".claude/hooks/lib/commands.sh";
const starter = starterWorkspace();
const [{ ref }] = listHooks(starter);
const [rule] = Object.values(starter.rules);
const edited = { ...starter, files: { ...starter.files, [HELPER]: { text: `${helperText("commands.sh")}# Ours.\n` } } };
const helpersIn = ({ files }) => Object.keys(files).filter((path) => path.includes("/lib/"));

it("a helper comes and goes with the conditions that need it", () => {
  const plain = editHook(starter, ref, { rule: { ...rule, conditions: [] } }).workspace;
  expect([helpersIn(plain), helpersIn(deleteHook(starter, ref))]).toEqual([[], []]);
  expect(helpersIn(editHook(plain, ref, { rule }).workspace)).toEqual([HELPER]);
});

it("one that was edited by hand is shared, kept, and carried whole by a link", async () => {
  const added = combineWorkspaces(edited, starter);
  for (const workspace of [added, editHook(edited, ref, { rule }).workspace, deleteHook(edited, ref)]) {
    expect(helpersIn(workspace)).toEqual([HELPER]);
    expect(workspace.files[HELPER]).toEqual(edited.files[HELPER]);
  }
  expect((await decodeLink(await encodeLink(edited))).workspace).toEqual(edited);
});

it("still has every edition that links may name", () => {
  const published = [
    "1efa36ef",
    "284fa15c",
    "9f242210",
    "cf9a6817",
    "5348e900",
    "4aaa675a",
    "cf92bcdf",
    "d093af68",
    "f22e1e6b",
    "23811a6a",
    "4be1dcc8",
    "c91f32e4",
  ];
  expect(EDITIONS.map(({ id }) => id)).toEqual(expect.arrayContaining(published));
});

it("refuses an edition that it does not know, and a link that unfolds past the limit", () => {
  expect(() => unfoldHelpers("\0ffffffff\0")).toThrow("newer Hookline");
  expect(() => unfoldHelpers(`\0${EDITIONS[0].id}\0`.repeat(100_000))).toThrow("20 MB");
});

it("knows a script of the first release, and offers it the new one", () => {
  const old = readDocument(readFileSync("e2e/fixtures/format-1.hookline.json", "utf8"));
  const entry = listHooks(old).find((each) => composedOf(old, each));
  expect(isFromEarlierComposer(old, composedOf(old, entry))).toBe(true);
  const { workspace, ref } = editHook(old, entry.ref, { rule: composedOf(old, entry).rule });
  expect(isFromEarlierComposer(workspace, composedOf(workspace, { ...entry, ref }))).toBe(false);
});
