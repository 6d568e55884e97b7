import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { Database } from "@/lib/workspace/database";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { writeWorkspaceFile } from "@/lib/workspace/document";
import { readDocument } from "@/lib/workspace/read-document";
import { receive } from "@/lib/workspace/import/incoming";
import { incomingFile } from "@/lib/workspace/repository/source";
import { importFiles } from "@/lib/workspace/import/setup";
import { memoryStorage, newBrowser } from "./testing/browser";

const FORMAT_1 = readFileSync("e2e/fixtures/format-1.hookline.json", "utf8");
const OLD_KEY = "hookline.workspace.a";

const write = (tab, path, text) =>
  tab.state().change((workspace) => ({ ...workspace, files: { ...workspace.files, [path]: { text } } }));
const textsOf = ({ files }) => Object.fromEntries(Object.entries(files).map(([path, { text }]) => [path, text]));
const namesIn = async (tab) => (await tab.library.list()).map(({ name }) => name).sort();
const call = (command) => ({ kind: "event", payload: { hook_event_name: "PreToolUse", tool_input: { command } } });

async function twoTabs() {
  const { openTab } = newBrowser();
  const first = await openTab();
  await first.keeper.add(EMPTY_WORKSPACE);
  return [first, await openTab()];
}

describe("a workspace's name", () => {
  it("is its own after a rename, and when an example is kept", async () => {
    const [tab] = await twoTabs();
    await tab.keeper.add({ ...EMPTY_WORKSPACE, name: "Other" });
    tab.state().change((workspace) => ({ ...workspace, name: "My hooks" }));
    await tab.keeper.save();
    tab.keeper.showExample(EMPTY_WORKSPACE);
    write(tab, "a", "edited");
    await tab.keeper.save();
    expect(await namesIn(tab)).toEqual(["My hooks", "My hooks 2", "My hooks 3"]);
    expect(tab.state().saved.name).toBe("My hooks 3");
  });
});

describe("a shared link", () => {
  it("is not saved for being tried, but for being edited", async () => {
    const [tab] = await twoTabs();
    tab.keeper.showExample({ ...EMPTY_WORKSPACE, name: "Theirs" }, true);
    tab.state().tryScenario(call("ls"));
    await tab.keeper.save();
    expect(await namesIn(tab)).toEqual(["My hooks"]);
    write(tab, "a", "edited");
    await tab.keeper.save();
    expect(await namesIn(tab)).toEqual(["My hooks", "Theirs"]);
  });
});

describe("workspaces in localStorage", () => {
  it("move into the database whole, and the last one opens", async () => {
    const { local, openTab } = newBrowser();
    local.set(OLD_KEY, FORMAT_1);
    local.set("hookline.workspace.b", '{"hookline":1,"name":"Later"}');
    local.set("hookline.current", "a");
    const tab = await (await openTab()).reload();
    expect(tab.state().saved).toEqual(readDocument(FORMAT_1));
    expect((await tab.library.read("a")).text).toBe(FORMAT_1);
    expect(await namesIn(tab)).toEqual(["Format 1", "Later"]);
    expect(local.entries("hookline.workspace.")).toEqual([]);
  });

  it.each([
    ["refuses the copy", () => Promise.reject(new Error("Denied"))],
    ["takes the copy and does not give it back", async () => true],
  ])("stay where they are if the database %s", async (_, write) => {
    const { local, openTab } = newBrowser();
    local.set(OLD_KEY, FORMAT_1);
    const broken = vi.spyOn(Database.prototype, "write").mockImplementation(write);
    await openTab();
    broken.mockRestore();
    expect(local.get(OLD_KEY)).toBe(FORMAT_1);
    expect((await openTab()).state().saved.name).toBe("Format 1");
  });

  it("are kept beside the moved copy when an old tab writes again", async () => {
    const { local, openTab } = newBrowser();
    local.set(OLD_KEY, FORMAT_1);
    await openTab();
    local.set(OLD_KEY, '{"hookline":1,"name":"Old tab"}');
    expect(await namesIn(await openTab())).toEqual(["Format 1", "Old tab (this tab)"]);
  });
});

describe("two tabs", () => {
  it("undo only their own edits", async () => {
    const [first, second] = await twoTabs();
    write(first, "one.sh", "1");
    await first.keeper.save();
    await second.keeper.follow();
    write(second, "two.sh", "2");
    await second.keeper.save();
    await first.keeper.follow();
    await first.state().undo();
    expect(textsOf(first.state().saved)).toEqual({ "two.sh": "2" });
    await first.state().redo();
    expect(textsOf(first.state().saved)).toEqual({ "one.sh": "1", "two.sh": "2" });
  });

  it.each(["saves", "reloads"])("keep both versions when the slower one %s", async (how) => {
    const [first, second] = await twoTabs();
    write(first, "a.sh", "first");
    write(second, "a.sh", "second");
    await first.keeper.save();
    await (how === "saves" ? second.keeper.save() : second.reload());
    const stored = await Promise.all((await first.library.list()).map(({ id }) => first.library.read(id)));
    expect(stored.map(({ name, text }) => [name, textsOf(readDocument(text))["a.sh"]])).toEqual([
      ["My hooks", "first"],
      ["My hooks (this tab)", "second"],
    ]);
  });
});

describe("a large workspace", () => {
  it("keeps the last keystroke, though it does not fit in localStorage", async () => {
    const tab = await newBrowser(memoryStorage(1000)).openTab();
    await tab.keeper.add({ ...EMPTY_WORKSPACE, files: { "big.sh": { text: "x".repeat(5000) } } });
    write(tab, "a.sh", "typed");
    expect(textsOf((await tab.reload()).state().saved)).toEqual({ "big.sh": "x".repeat(5000), "a.sh": "typed" });
  });

  it("opens again from storage and from its file, though escapes take it past 20 MB", async () => {
    const text = 'echo "a"\n'.repeat(2_200_000);
    const tab = await newBrowser().openTab();
    await tab.keeper.add({ ...EMPTY_WORKSPACE, files: { "big.sh": { text } } });
    const file = new Blob([writeWorkspaceFile((await tab.reload()).state().saved)]);
    expect(file.size).toBeGreaterThan(20 * 2 ** 20);
    const { files } = await receive([incomingFile("big.hookline.json", file)]);
    expect(importFiles(files).workspace.files["big.sh"].text === text).toBe(true);
    write(tab, "more.sh", text);
    expect(tab.refusals).toEqual(["It holds more than 20 MB, which is the limit."]);
  });
});

it("lists an example only once it is edited, and goes back to the user's own before that", async () => {
  const [tab] = await twoTabs();
  const example = { ...EMPTY_WORKSPACE, name: "Example" };
  tab.keeper.showExample(example);
  await tab.keeper.restore();
  expect([tab.state().saved.name, await namesIn(tab)]).toEqual(["My hooks", ["My hooks"]]);
  tab.keeper.showExample(example);
  write(tab, "a.sh", "mine");
  expect(await namesIn(await tab.reload())).toEqual(["Example", "My hooks"]);
});

it("loses nothing, and saves no preview, through random edits, undos, switches, previews and reloads", async () => {
  const names = ["edit", "edit", "edit", "delete", "toast", "undo", "redo", "save", "switch", "add", "reload"];
  const actions = fc.constantFrom(...names, "preview", "replay", "type", "example");
  const play = async (moves) => {
    let tab = await newBrowser().openTab();
    const newModel = () => ({ now: { files: {}, command: "rm -rf build" }, past: [], future: [] });
    await tab.keeper.add(EMPTY_WORKSPACE);
    const models = new Map([[tab.state().workspaceId, newModel()]]);
    const contentOf = (saved) => ({ files: textsOf(saved), command: saved.event.payload.tool_input.command });
    let toast;

    for (const [turn, [action, pick]] of moves.entries()) {
      const model = models.get(tab.state().workspaceId);
      const path = `${pick}.sh`;
      const step = (changes) =>
        Object.assign(model, { past: [...model.past, model.now], future: [], now: { ...model.now, ...changes } });
      const travel = (from, to) => from.length > 0 && to.push(model.now) && (model.now = from.pop());

      if (action === "edit") {
        write(tab, path, `turn ${turn}`);
        step({ files: { ...model.now.files, [path]: `turn ${turn}` } });
      } else if (action === "delete" && path in model.now.files) {
        const { [path]: text, ...files } = model.now.files;
        const remove = ({ files: { [path]: _, ...others }, ...rest }) => ({ ...rest, files: others });
        const undo = tab.state().undoable(() => tab.state().change(remove));
        // Any other edit comes between the deletion and its toast.
        step({ files });
        write(tab, "other.sh", `turn ${turn}`);
        step({ files: { ...files, "other.sh": `turn ${turn}` } });
        toast = { model, path, text, undo, since: model.past.at(-1) };
      } else if (action === "toast" && toast?.model === model && model.past.includes(toast.since)) {
        if (toast.path in model.now.files) continue;
        await toast.undo();
        step({ files: { ...model.now.files, [toast.path]: toast.text } });
        toast = undefined;
      } else if (action === "undo" || action === "redo") {
        await tab.state()[action]();
        if (action === "undo") travel(model.past, model.future);
        else travel(model.future, model.past);
      } else if (action === "preview" || action === "replay") {
        const environment = { uninstalled: ["jq"] };
        tab.state().showPreview({ scenario: call("previewed"), environment, isPrivate: action === "replay" });
        expect(tab.state().workspace).toMatchObject({ event: call("previewed"), environment });
      } else if (action === "type") {
        const isPrivate = tab.state().preview?.isPrivate;
        tab.state().tryScenario(call(`turn ${turn}`));
        if (!isPrivate) step({ command: `turn ${turn}` });
      } else if (action === "save") await tab.keeper.save();
      else if (action === "switch") await tab.keeper.switchTo([...models.keys()][pick % models.size]);
      else if (action === "add") {
        await tab.keeper.add(EMPTY_WORKSPACE);
        models.set(tab.state().workspaceId, newModel());
      } else if (action === "example") {
        tab.keeper.showExample({ ...EMPTY_WORKSPACE, name: "Example" });
        await tab.keeper.restore();
      } else if (action === "reload") {
        tab = await tab.reload();
        for (const each of models.values()) Object.assign(each, { past: [], future: [] });
      }
      expect(contentOf(tab.state().saved)).toEqual(models.get(tab.state().workspaceId).now);
      expect(tab.refusals).toEqual([]);
    }

    const { library } = await tab.reload();
    expect((await library.list()).map(({ id }) => id).sort()).toEqual([...models.keys()].sort());
    for (const [id, { now }] of models) {
      const stored = readDocument((await library.read(id)).text);
      expect([contentOf(stored), stored.environment.uninstalled]).toEqual([now, []]);
    }
  };
  const moves = fc.array(fc.tuple(actions, fc.nat(2)), { minLength: 5, maxLength: 40, size: "max" });
  await fc.assert(fc.asyncProperty(moves, play), { seed: 1, numRuns: 100 });
});
