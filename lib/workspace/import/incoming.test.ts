import { strToU8, zipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { planFor } from "@/lib/workspace/export/testing/examples";
import { zipOf } from "@/lib/workspace/export/zip";
import { receive, receiveOne } from "./incoming";
import { incomingFile } from "@/lib/workspace/repository/source";

const fileOf = (path, content) => incomingFile(path, new Blob([content]));
const zipped = (texts) =>
  zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));
const unzip = (bytes) => receive([fileOf("setup.zip", bytes)]);

describe("receive", () => {
  it("asks a large folder for the sizes of only the files that it may read", async () => {
    const size = vi.fn(() => 0);
    const others = Array.from({ length: 8000 }, (_, at) => ({ ...fileOf(`app/${at % 80}/${at}.ts`, ""), size }));
    await receive([fileOf("app/.claude/settings.json", "{}"), ...others]);
    expect(size.mock.calls.length).toBeLessThan(1000);
  });

  it("reads back an exported ZIP, run bits included", async () => {
    const plan = planFor("project");
    const expected = [plan.merged, ...plan.scripts].map((file) => ({ ...file, executable: file.executable ?? false }));
    expect(await unzip(await zipOf(plan))).toEqual({ files: expected, skipped: [] });
  });

  it("keeps a byte-order mark and CRLF, and spells an accent one way", async () => {
    const { files } = await unzip(zipped({ "app\\e\u0301.sh": "\uFEFFa\r\n" }));
    expect(files).toEqual([{ path: "app/é.sh", text: "\uFEFFa\r\n", executable: undefined }]);
  });

  it("skips tools' folders, Claude Code's own state, binaries and paths that lead outside", async () => {
    const paths = [
      "a/node_modules/x/1.js",
      "a/node_modules/2.js",
      ".git/config",
      ".claude/.credentials.json",
      "../x",
      "a/../../y",
      "/etc/x",
      "~/x",
      "C:/x",
    ];
    const { files, skipped } = await unzip(
      zipped({ ...Object.fromEntries(paths.map((path) => [path, ""])), data: "a\0", ".gitignore": "" }),
    );
    expect(files.map(({ path }) => path)).toEqual([".gitignore"]);
    expect(skipped.map(({ path }) => path)).toEqual([
      ".git",
      ".claude/.credentials.json",
      "a/node_modules",
      "data",
      "../x",
      "../y",
      "/etc/x",
      "~/x",
      "C:/x",
    ]);
  });

  it("takes 2,000 files, and refuses more or 20 MB before reading any", async () => {
    const unread = (count, size) =>
      Array.from({ length: count }, (_, index) => ({ path: `${index}.sh`, size: () => size, read: () => expect.unreachable() }));
    expect((await receive(unread(2000, 0).map(({ path }) => fileOf(path, "")))).files).toHaveLength(2000);
    await expect(receive(unread(2001, 1))).rejects.toThrow("more than 2,000 files");
    await expect(receive(unread(3, 7 * 2 ** 20))).rejects.toThrow("more than 20 MB");
  });

  it("says what to do with a .tar.gz", async () => {
    await expect(receiveOne([fileOf("setup.tar.gz", "")])).rejects.toThrow("unpack the archive");
  });

  it("refuses a ZIP that understates its size", async () => {
    const zip = Buffer.from(zipSync({ "a.sh": new Uint8Array(21 * 2 ** 20) }, { level: 1 }));
    zip.writeUInt32LE(10, zip.lastIndexOf("PK\x01\x02") + 24);
    await expect(unzip(zip)).rejects.toThrow("more than 20 MB");
  });

  it.each(["", "not a ZIP at all, only some words", zipped({ "a.sh": "x" }).slice(0, -10)])(
    "says that a ZIP is damaged (%#)",
    async (bytes) => {
      await expect(unzip(bytes)).rejects.toThrow("The ZIP is damaged");
    },
  );
});
