import { describe, expect, it } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { combineWorkspaces } from "@/lib/workspace/combine";
import { putFile } from "@/lib/workspace/file-edits";
import { command, script, SETTINGS, settingsWith } from "@/lib/workspace/testing/workspaces";
import { changesOf } from "./changes";
import { readRepository } from "./read";
import { read } from "./testing/repositories";
import { sameProject, updateWorkspace } from "./update";

const running = (...texts) => settingsWith(texts.map((text) => ["PreToolUse", "Bash", command(text)]));
const GUARD = "#!/bin/sh\nexit 2\n";
const PLUGIN = running('"${CLAUDE_PLUGIN_ROOT}"/bin/a.sh');
const pluginAt = (folder) => ({ [`${folder}hooks/hooks.json`]: PLUGIN, [`${folder}bin/a.sh`]: GUARD });
const projectAt = (folder) => ({
  [folder + SETTINGS]: settingsWith([["Stop", undefined, script("b.sh")]]),
  [`${folder}.claude/hooks/b.sh`]: GUARD,
});
const sourcesOf = (workspace) => listHooks(workspace).map(({ ref }) => ref.file);

describe("readRepository", () => {
  it("finds what the hooks need in a repository of a million files, and lists few of them", async () => {
    const needed = {
      [SETTINGS]: running("python3 z/z/guard.py"),
      "z/z/guard.py": "import rules\n",
      "z/z/rules.py": "open('words.txt')\n",
      "z/z/words.txt": "rm\n",
    };
    const many = (kind) => Array.from({ length: 100 }, (_, index) => ({ name: `${index}`, kind }));
    const named = (folder) =>
      Object.keys(needed)
        .filter((path) => path.startsWith(folder))
        .map((path) => path.slice(folder.length).split("/"))
        .map(([name, more]) => ({ name, kind: more ? "folder" : "file" }));
    let listings = 0;
    const source = {
      async list(folder) {
        listings++;
        return [
          ...named(folder),
          ...(/^\D/.test(folder) ? [] : many(folder.split("/").length < 3 ? "folder" : "file")),
        ];
      },
      stat: async () => ({ size: 1, executable: false }),
      read: async (path) => new Blob([needed[path] ?? "x"]),
    };
    const { workspace, leftOut } = await readRepository(source, { name: "big" });
    expect(Object.keys(workspace.files)).toEqual(expect.arrayContaining(Object.keys(needed)));
    expect([listings < 200, leftOut.join()]).toEqual([true, expect.stringContaining("(no room)")]);
  });

  it("honours .gitignore, but for the Claude files and the scripts that they run", async () => {
    const { workspace, leftOut } = await read({
      ".gitignore": "\uFEFF.env\r\ndist/\r\n.claude/\r\n*.log\r\n",
      "src/.gitignore": "!keep.log\n",
      "src/keep.log": "",
      "src/drop.log": "",
      ".env": "SECRET=1",
      ".claude/settings.local.json": running("dist/guard.sh .env"),
      "dist/guard.sh": '#!/bin/sh\n. "$(dirname "$0")/lib.sh"\ngrep x .env\n',
      "dist/lib.sh": "",
      "dist/app.js": "",
    });
    expect(Object.keys(workspace.files).sort()).toEqual([
      ".claude/settings.local.json",
      ".gitignore",
      "dist/guard.sh",
      "dist/lib.sh",
      "src/.gitignore",
      "src/keep.log",
    ]);
    expect(leftOut).toEqual(["Left out: app/dist/, app/.env, app/src/drop.log (in .gitignore)."]);
  });

  it("names symbolic links and UTF-16", async () => {
    const text = Buffer.from("\uFEFF{}", "utf16le");
    const { leftOut, missing } = await read({
      ...projectAt(""),
      ".claude/hooks/b.sh": { isLink: true },
      ".claude/settings.local.json": { text },
    });
    expect(missing).toEqual([".claude/hooks/b.sh"]);
    expect(leftOut.join()).toMatch(/settings.local.json \(UTF-16 text\). Save.*b\.sh \(a symbolic link\)/);
  });

  it.each([
    ["both plugin and project", { ...pluginAt(""), ...projectAt("") }, [SETTINGS, "hooks/hooks.json"]],
    ["a plugin in a project", { ...pluginAt("kit/"), ...projectAt("") }, [SETTINGS, "kit/hooks/hooks.json"]],
    ["a plugin in a subfolder", { ...pluginAt("kit/"), "README.md": "" }, ["~/plugins/app/kit/hooks/hooks.json"]],
    [
      "a project beside a plugin",
      { ...pluginAt("kit/"), ...projectAt("web/") },
      [SETTINGS, "~/plugins/app/kit/hooks/hooks.json"],
    ],
    [
      "a project with examples",
      { ...pluginAt("examples/kit/"), ...pluginAt(".cursor/"), ...projectAt("") },
      [SETTINGS],
    ],
    ["a plugin with a template", { ...pluginAt(""), ...projectAt("templates/") }, ["~/plugins/app/hooks/hooks.json"]],
    [
      "a managed folder",
      { "managed-settings.json": running("true"), "managed-settings.d/10-a.json": running("false") },
      ["/etc/claude-code/managed-settings.json", "/etc/claude-code/managed-settings.d/10-a.json"],
    ],
    [
      "a policy beside a project",
      { ...projectAt(""), "managed-settings.d/10-a.json": running("false") },
      ["/etc/claude-code/managed-settings.d/10-a.json", SETTINGS],
    ],
  ])("loads %s, and knows where each file came from", async (_name, files, sources) => {
    const { workspace, missing } = await read(files);
    expect([sourcesOf(workspace), missing, changesOf(workspace)]).toEqual([sources, [], []]);
    const emptied = changesOf({ ...workspace, files: {} });
    expect(emptied.map(({ base, file }) => `${base} ${file}`).sort()).toEqual(
      Object.keys(files)
        .map((file) => `repository ${file}`)
        .sort(),
    );
  });

  it("takes a project whose settings name only the home folder for a project", async () => {
    const { layer, workspace, missing } = await read({ [SETTINGS]: running("~/.claude/hooks/a.sh"), "src/a.ts": "" });
    expect([layer, sourcesOf(workspace), missing]).toEqual(["project", [SETTINGS], ["~/.claude/hooks/a.sh"]]);
  });

  it("maps the author's folders without changing a file, and says that they are not portable", async () => {
    const { workspace, missing, notes } = await read({
      [SETTINGS]: running("/Users/ana/.claude/hooks/a.sh", '"/Users/ana/my code/shop/bin/b.sh"'),
      ".claude/hooks/a.sh": GUARD,
      "bin/b.sh": GUARD,
    });
    expect(workspace.environment).toMatchObject({ otherHome: "/Users/ana", projectDir: "/Users/ana/my code/shop" });
    expect([missing, changesOf(workspace)]).toEqual([[], []]);
    expect(notes.filter((note) => note.startsWith("Not portable"))).toHaveLength(2);
  });
});

describe("importing a project again", () => {
  const B = ".claude/hooks/b.sh";
  const FILES = { ...projectAt(""), [B]: "#!/bin/sh\none\n\ntwo\n", "old.md": "" };
  const opened = async (files, options?) => (await read(files, options)).workspace;
  const editing = (workspace, text) => putFile(workspace, B, { text, executable: true });

  it("knows the project by its name or its hooks", async () => {
    const current = await opened(FILES);
    const others = [
      opened(FILES),
      opened(FILES, { name: "clone" }),
      opened({ [SETTINGS]: running("x") }, { name: "x" }),
    ];
    expect((await Promise.all(others)).map((other) => sameProject(current, other))).toEqual([
      "sure",
      "likely",
      undefined,
    ]);
  });

  it("takes the repository's changes, keeps one's own, and adds no second hook", async () => {
    const current = editing(await opened(FILES), "#!/bin/sh\nONE\n\ntwo\n");
    const next = await opened({ ...projectAt(""), [B]: "#!/bin/sh\none\n\nTWO\n", "new.md": "" });
    const { workspace, conflicts } = updateWorkspace(current, next);
    expect([Object.keys(workspace.files).sort(), conflicts]).toEqual([[B, SETTINGS, "new.md"], []]);
    expect(changesOf(workspace)).toMatchObject([
      { file: B, before: next.files[B], after: { text: "#!/bin/sh\nONE\n\nTWO\n" } },
    ]);
  });

  it("lets the repository win a clash, and names the file", async () => {
    const next = await opened({ ...FILES, [B]: "#!/bin/sh\ntheirs\n\ntwo\n" });
    const { workspace, conflicts } = updateWorkspace(editing(await opened(FILES), "#!/bin/sh\nours\n\ntwo\n"), next);
    expect([conflicts, changesOf(workspace)]).toEqual([[B], []]);
  });

  it("keeps a home folder that was added beside it", async () => {
    const home = await opened({ [SETTINGS]: running("true") }, { name: "ana", layer: "user" });
    const both = combineWorkspaces(await opened(FILES), home);
    const { workspace } = updateWorkspace(both, await opened(FILES));
    expect([sourcesOf(workspace), changesOf(both), changesOf(workspace)]).toEqual([
      ["~/.claude/settings.json", SETTINGS],
      [],
      [],
    ]);
  });
});
