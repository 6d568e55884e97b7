import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { writeDocument } from "./document";
import { readDocument } from "./read-document";
import { InputError } from "@/lib/claude/input-error";
import { decodeLink, encodeLink } from "./link";
import { SEEDED, workspaceOf } from "./testing/workspaces";

const linkOf = (text) => `v=1&open=${deflateSync(text).toString("base64url")}`;

describe("a link", () => {
  it("fits the starter in 2,000 characters, address included", async () => {
    const url = `https://someone.github.io/hookline/#${await encodeLink(starterWorkspace())}`;
    expect(url.length).toBeLessThanOrEqual(2000);
  });

  it("brings back any workspace, with fields that this version does not know", async () => {
    const text = fc.string({ unit: "binary" });
    const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
    await fc.assert(
      fc.asyncProperty(text, text, json, fc.constantFrom("open", "add"), async (name, content, extra, intent) => {
        const event = { kind: "event", payload: { hook_event_name: "Stop", extra }, extra };
        const workspace = workspaceOf(
          { "my hooks/é.sh": content },
          { name, event, extra, environment: { cwd: name, extra } },
        );
        expect(await decodeLink(`#${await encodeLink(workspace, intent)}`)).toEqual({ intent, workspace });
      }),
      SEEDED,
    );
  });

  it("says that it is cut off, wherever the cut is", async () => {
    // The long form would spell out the starter's helper, and there is a case for each character.
    const withoutFiles = { ...starterWorkspace(), files: {} };
    for (const link of [await encodeLink(starterWorkspace()), linkOf(writeDocument(withoutFiles))]) {
      for (let length = 2; length < link.length; length++)
        await expect(decodeLink(link.slice(0, length))).rejects.toThrow("cut off");
    }
  });

  it("says that it is damaged when a character has changed", async () => {
    const link = await encodeLink(workspaceOf({ "hook.sh": "#!/bin/sh\necho 'Not on a Friday.' >&2\nexit 2\n" }));
    const damaged = link.slice(0, 60) + (link[60] === "A" ? "B" : "A") + link.slice(61);
    await expect(decodeLink(damaged)).rejects.toThrow("damaged");
  });

  it.each([20_000, 40_000, 63_000, 65_000, 500_000])("brings back a file of %i characters", async (length) => {
    const lines = Array.from({ length: length / 4 }, (_, index) => (index * 7919).toString(36));
    const workspace = workspaceOf({ "notes.txt": lines.join(" ").slice(0, length) });
    expect((await decodeLink(await encodeLink(workspace))).workspace).toEqual(workspace);
  });

  it("opens with the full stop of a sentence after it", async () => {
    expect((await decodeLink(`${await encodeLink(starterWorkspace())}).`)).workspace).toEqual(starterWorkspace());
  });

  it("is refused while it unpacks to a gigabyte", async () => {
    // Each flushed block stands alone, so repeating one makes a gigabyte of spaces without ever holding it.
    const block = deflateSync(Buffer.alloc(2 ** 24, " "), { finishFlush: 3 });
    const bomb = Buffer.concat([block, ...Array(63).fill(block.subarray(2))]);
    for (const packed of [bomb.toString("base64url"), `_${bomb.subarray(2).toString("base64url")}`])
      await expect(decodeLink(`v=1&open=${packed}`)).rejects.toThrow("more than 20 MB");
  });

  it.each([
    ["v=2&anything", "newer Hookline (format 2"],
    [linkOf('{"hookline":2}'), "newer Hookline (format 2"],
    [`v=1&open=${"A".repeat(2 ** 21)}`, "longer than a link may be"],
    [linkOf("[]"), "not a Hookline workspace"],
    [linkOf('{"hookline":1,"tests":[{}]}'), '"tests.0.name" is missing'],
    [linkOf('{"hookline":1,"files":{"../x":{"text":""}}}'), 'cannot be in a workspace: "../x"'],
    [linkOf('{"hookline":1,"files":{"a/..\\\\..\\\\x":{"text":""}}}'), "cannot be in a workspace"],
    [linkOf(`{"hookline":1,"files":{"${"a/".repeat(9999)}a":{"text":""}}}`), "cannot be in a workspace"],
    [linkOf('{"hookline":1,"files":{"__proto__":{"text":""}}}'), "cannot be in a workspace"],
    [linkOf(`{"hookline":1,"x":${"[".repeat(9999)}${"]".repeat(9999)}}`), "100 levels"],
  ])("says what is wrong with it (%#)", async (link, message) => {
    await expect(decodeLink(link)).rejects.toThrow(message);
  });

  it("gives a workspace or a message for any text", async () => {
    const field = fc.constantFrom("files", "environment", "event", "tests", "rules", "__proto__");
    const document = fc.dictionary(field, fc.jsonValue()).map((fields) => JSON.stringify({ hookline: 1, ...fields }));
    const link = fc.oneof(
      fc.string(),
      fc.string().map((text) => `v=1&add=${text}`),
      fc.uint8Array().map((bytes) => `v=1&open=_${Buffer.from(bytes).toString("base64url")}`),
      fc.oneof(fc.string(), document).map(linkOf),
    );
    await fc.assert(
      fc.asyncProperty(link, (text) =>
        decodeLink(text).then(
          ({ workspace }) => "files" in workspace,
          (error) => error instanceof InputError,
        ),
      ),
      SEEDED,
    );
  });
});

// These files are never rewritten: every later release has to open them.
describe("format 1", () => {
  const fixture = (name) => readFileSync(`e2e/fixtures/${name}`, "utf8");

  it("opens as a link and as a saved workspace, with nothing dropped", async () => {
    const saved = fixture("format-1.hookline.json");
    const workspace = readDocument(saved);
    expect(workspace).toMatchObject({ name: "Format 1", mode: "event", environment: { sh: "dash" } });
    expect(JSON.parse(writeDocument(workspace))).toEqual(JSON.parse(saved));
    // The short link's checksum covers the preamble too, so this also holds that text still.
    for (const name of ["format-1.link.txt", "format-1.short-link.txt"])
      expect((await decodeLink(fixture(name).trim())).workspace).toEqual(workspace);
  });
});
