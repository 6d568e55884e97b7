import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { listHooks } from "@/lib/claude/settings/entries";
import { writeDocument } from "@/lib/workspace/document";
import { readDocument } from "@/lib/workspace/read-document";
import { attempt } from "@/lib/claude/input-error";
import { command, script, SEEDED, SETTINGS, settingsWith } from "@/lib/workspace/testing/workspaces";
import { PASTED } from "./classify";
import { withPayload, withSessionOf } from "./payloads";
import { importFiles } from "./setup";

const bring = (texts, choices) =>
  importFiles(
    Object.entries(texts).map(([path, text]) => ({ path, text, alone: !path.includes("/") })),
    choices,
  );
const running = (handler) => settingsWith([["PostToolUse", "Edit|Write", handler]]);
const GUARD = "#!/bin/sh\nexit 2\n";
const PROJECT = running(script("é.sh"));
const PLUGIN = running(command("${CLAUDE_PLUGIN_ROOT}/bin/a.sh"));
const SKILL =
  "---\nname: Careful\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: make\n---\n";

describe("importFiles", () => {
  it.each([
    ["pasted settings", { [PASTED]: running(command("make")) }, [SETTINGS]],
    ["a pasted part of a file", { [PASTED]: `${running(command("make")).trim().slice(1, -1)},` }, [SETTINGS]],
    ["a pasted code fence", { [PASTED]: `\`\`\`json\n${running(command("make"))}\`\`\`\n` }, [SETTINGS]],
    [
      "JSON in a chat message",
      { [PASTED]: `Sure! Put this in your settings:\n\n${running(command("make"))}\nThat is {all}.` },
      [SETTINGS],
    ],
    [
      "a chat message with settings and a script",
      {
        [PASTED]:
          `Make it:\n\`\`\`sh\nchmod +x a\n\`\`\`\n\`\`\`bash\n${GUARD}\`\`\`\nThen:\n\`\`\`json\n${PROJECT}\`\`\`\nDone.`.replaceAll(
            "\n",
            "\r\n",
          ),
      },
      [SETTINGS, ".claude/hooks/é.sh"],
    ],
    ["local settings", { "settings.local.json": running(command("make")) }, [".claude/settings.local.json"]],
    ["settings beside their script", { "settings (1).json": PROJECT, "é.sh": GUARD }, [SETTINGS, ".claude/hooks/é.sh"]],
    [
      "a .claude folder",
      { ".claude/settings.json": PROJECT, ".claude/hooks/é.sh": GUARD },
      [SETTINGS, ".claude/hooks/é.sh"],
    ],
    [
      "a renamed .claude folder",
      { "copy/settings.json": PROJECT, "copy/hooks/é.sh": GUARD },
      [SETTINGS, ".claude/hooks/é.sh"],
    ],
    [
      "a project",
      { "app/.claude/settings.json": running(command("bin/a.sh")), "app/bin/a.sh": GUARD },
      [SETTINGS, "bin/a.sh"],
    ],
    [
      "a .claude folder and then its script",
      { ".claude/settings.json": running(command("bin/a.sh")), "a.sh": GUARD },
      [SETTINGS, "bin/a.sh"],
    ],
    [
      "the home folder's",
      { ".claude/settings.json": running(command("~/.claude/a.sh")), ".claude/a.sh": GUARD },
      ["~/.claude/settings.json", "~/.claude/a.sh"],
    ],
    [
      "absolute paths",
      { ".claude/settings.json": running(command("/Users/me/app/.claude/a.sh")), ".claude/a.sh": GUARD },
      [SETTINGS, ".claude/a.sh"],
    ],
    [
      "a plugin",
      { "kit/hooks/hooks.json": PLUGIN, "kit/bin/a.sh": GUARD },
      ["~/plugins/kit/hooks/hooks.json", "~/plugins/kit/bin/a.sh"],
    ],
    [
      "a plugin's hooks",
      { "hooks.json": PLUGIN, "a.sh": GUARD },
      ["~/plugins/plugin/hooks/hooks.json", "~/plugins/plugin/bin/a.sh"],
    ],
    ["a skill", { "SKILL.md": SKILL }, [".claude/skills/careful/SKILL.md"]],
    ["an agent", { "db.md": SKILL }, [".claude/agents/careful.md"]],
  ])("places %s", (_name, texts, paths) => {
    const { kind, workspace, missing } = bring(texts);
    expect([kind, Object.keys(workspace.files).sort(), missing]).toEqual(["setup", paths.sort(), []]);
    expect(listHooks(workspace).map(({ ref }) => ref.event)).toEqual([workspace.event.payload.hook_event_name]);
  });

  it("loads every plugin of a marketplace", () => {
    const plugin = (name) => ({ [`shop/all/${name}/hooks/hooks.json`]: PLUGIN, [`shop/all/${name}/bin/a.sh`]: GUARD });
    const { workspace, missing } = bring({ "shop/README.md": "Two plugins", ...plugin("one"), ...plugin("two") });
    expect(workspace.environment.pluginDirs).toEqual(["~/plugins/shop/all/one", "~/plugins/shop/all/two"]);
    expect([listHooks(workspace).length, missing]).toEqual([2, []]);
  });

  it("takes settings at the top for the main thing, though a plugin lies below", () => {
    const texts = {
      "dots/settings.json": PROJECT,
      "dots/hooks/é.sh": GUARD,
      "dots/extras/kit/hooks/hooks.json": PLUGIN,
    };
    const { workspace, missing } = bring(texts);
    expect([listHooks(workspace).map(({ ref }) => ref.file), missing]).toEqual([[SETTINGS], []]);
  });

  it("keeps every byte, unknown events and comments included, and names what Claude Code would skip", () => {
    const settings = `\uFEFF// ours\r\n${settingsWith([["Someday", "x", { ...script("é.sh"), later: 1 }]]).replaceAll("\n", "\r\n")}`;
    const crlf = GUARD.replaceAll("\n", "\r\n");
    const { workspace, notes } = bring({ "settings.json": settings, "é.sh": crlf });
    expect(workspace.files).toEqual({
      [SETTINGS]: { text: settings },
      ".claude/hooks/é.sh": { text: crlf, executable: true },
    });
    expect(notes).toEqual([
      expect.stringContaining("line 1, column 1: JSON allows no comments"),
      expect.stringContaining("run bits"),
    ]);
  });

  it("asks for a file that a script sources", () => {
    const guard = '#!/bin/bash\nsource "$(dirname "$0")/lib.sh"\n';
    expect(bring({ ".claude/settings.json": PROJECT, ".claude/hooks/é.sh": guard }).missing).toEqual([
      ".claude/hooks/lib.sh",
    ]);
  });

  it("asks for a missing script, and takes it under any name", () => {
    expect(bring({ [PASTED]: PROJECT }).missing).toEqual([".claude/hooks/é.sh"]);
    expect(bring({ [PASTED]: PROJECT }, { supplied: [{ path: ".claude/hooks/é.sh", text: GUARD }] }).missing).toEqual(
      [],
    );
    expect(bring({ [PASTED]: GUARD }, { wanted: ["bin/a.sh"] })).toMatchObject({
      kind: "missing-scripts",
      workspace: { files: { "bin/a.sh": { executable: true } } },
    });
  });

  it("does not mend a wrong path by itself", () => {
    expect(bring({ ".claude/settings.json": PROJECT, ".claude/scripts/é.sh": GUARD }).missing).toEqual([
      ".claude/hooks/é.sh",
    ]);
  });

  it.each([
    [{ [PASTED]: "[ -f x ] || exit 2" }, 'bash "$CLAUDE_PROJECT_DIR/.claude/hooks/hook.sh"'],
    [{ [PASTED]: "import sys\nsys.exit(2)" }, 'python3 "$CLAUDE_PROJECT_DIR/.claude/hooks/hook.py"'],
    [{ "my $a.sh": "#!/bin/sh\n. lib.sh", "lib.sh": "" }, '"$CLAUDE_PROJECT_DIR/.claude/hooks/my \\$a.sh"'],
  ])("hangs the bare script %j on the chosen event", (texts, text) => {
    const { kind, workspace } = bring(texts, { event: "Stop" });
    expect([kind, workspace.files[SETTINGS].text]).toEqual([
      "scripts",
      settingsWith([["Stop", undefined, command(text)]]),
    ]);
  });

  it.each([
    [{ "settings.json": "\n" }, "nothing in settings.json"],
    [{ "SKILL.md": SKILL.replaceAll("\n", "\r") }, "end in CR alone"],
    [{ [PASTED]: "https://example.com/#v=1&open=x" }, "address bar"],
    [{ [PASTED]: "Can you write me a hook that blocks bad commands?" }, "reads as words"],
    [{ [PASTED]: "hooks:\n  Stop:\n    - hooks:\n        - command: make $X\n" }, "This is YAML"],
    [{ "hookline.json": '{ "version": 1 }' }, "Import the project's folder"],
    [{ "package.json": "{}" }, "no settings file"],
  ])("says why %j is of no use", (texts, message) => {
    expect(() => bring(texts)).toThrow(message);
  });

  it("opens a workspace file", () => {
    expect(bring({ "a.json": writeDocument(starterWorkspace(), 2) }).workspace).toEqual(starterWorkspace());
    expect(() => bring({ "a.json": '{"hookline": 7}' })).toThrow("newer Hookline");
  });

  it.each([
    ['{"tool_name": "Bash", "tool_input": {}}', "needs a `hook_event_name`"],
    ['{"hook_event_name": "Stop",}', "trailing comma"],
  ])("says why %s is no payload", (text, cause) => expect(() => bring({ [PASTED]: text })).toThrow(cause));

  describe("with captured payloads", () => {
    const prompt = {
      hook_event_name: "UserPromptSubmit",
      prompt: "Go",
      cwd: "/Users/me/app",
      transcript_path: "/Users/me/t.jsonl",
    };
    const call = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };

    it.each([
      ["JSON Lines", `\uFEFF${JSON.stringify(prompt)}\r\n\r\n${JSON.stringify(call)}\r\n`],
      ["a list", JSON.stringify([prompt, call])],
      ["indented objects", [prompt, call].map((payload) => JSON.stringify(payload, null, 2)).join("\n")],
    ])("reads %s", (_name, text) => {
      expect(bring({ [PASTED]: text })).toMatchObject({ kind: "payloads", payloads: [prompt, call], notes: [] });
    });

    it("names a line that it cannot read", () => {
      expect(bring({ "log.jsonl": `${JSON.stringify(call)}\n{"hook_ev` }).notes).toEqual([
        expect.stringContaining("line 2 of log.jsonl"),
      ]);
    });

    it("tries one where it was captured, or all as a session", () => {
      const { event, environment } = withPayload(starterWorkspace(), prompt);
      expect([environment.projectDir, event.payload.transcript_path]).toEqual(["/Users/me/app", undefined]);
      expect(withSessionOf(starterWorkspace(), [prompt, call]).session.turns).toEqual([
        { prompt: "Go", calls: [{ tool: "Bash", input: { command: "ls" } }] },
      ]);
    });
  });

  it("takes 100 levels of nesting and refuses 101", () => {
    const nested = (levels) => ({ [PASTED]: `${'{"a":'.repeat(levels)}1${"}".repeat(levels)}` });
    expect(bring(nested(100)).kind).toBe("setup");
    expect(() => bring(nested(101))).toThrow("more than 100 levels");
  });

  it("gives a message, or a workspace that can be saved, for any text", () => {
    const pieces = [
      ...'{}[]:,"\n/#',
      '"hooks"',
      '"Stop"',
      '"hook_event_name"',
      '"hookline"',
      '"__proto__"',
      '"command"',
      "---\n",
      "hooks:\n",
      "  - ",
      "null",
    ];
    const wrecked = fc
      .tuple(fc.constantFrom(PROJECT, SKILL), fc.nat(200), fc.nat(20))
      .map(([text, at, cut]) => text.slice(0, at) + text.slice(at + cut));
    const anyHandler = fc
      .dictionary(
        fc.constantFrom("type", "command", "args"),
        fc.oneof(fc.jsonValue(), fc.constantFrom({ toString: 1 }, [{ toString: 1 }], "a.sh")),
      )
      .map(running);
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }),
      wrecked,
      anyHandler,
    );
    const path = fc.constantFrom(
      PASTED,
      "settings.json",
      "SKILL.md",
      "a.sh",
      "log.jsonl",
      "x/.claude/settings.json",
      "x/constructor",
      "x/~/a",
    );
    fc.assert(
      fc.property(fc.dictionary(path, text, { minKeys: 1, maxKeys: 3 }), (texts) => {
        const { value, error } = attempt(() => bring(texts));
        if (value) expect(readDocument(writeDocument(value.workspace)).files).toEqual(value.workspace.files);
        else expect(error).toMatch(/\.$/);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});
