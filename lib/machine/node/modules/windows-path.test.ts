import { win32 } from "node:path";
import { expect, test } from "vitest";
import { WINDOWS_PATH } from "./windows-path";

const ABSOLUTE = ["C:\\", "C:\\a\\b.ts", "c:/A/c/../.env", "D:\\a\\", "\\\\host\\share\\a"];
const PATHS = [...ABSOLUTE, "\\a", "/a/b", "a", "a\\b/c.d.ts", "..\\a", ".\\a", ".", ""];

test.each(["normalize", "isAbsolute", "dirname", "basename", "extname", "parse"])("%s is Node's", (name) => {
  for (const path of PATHS) expect(WINDOWS_PATH[name](path), path).toEqual(win32[name](path));
});

test.each(["join", "resolve", "relative"])("%s is Node's", (name) => {
  for (const from of ABSOLUTE.slice(0, 4)) {
    for (const to of PATHS) {
      const paths = name === "relative" ? [win32.resolve(from), win32.resolve(from, to)] : [from, to];
      expect(WINDOWS_PATH[name](...paths), paths.join(" ")).toEqual(win32[name](...paths));
    }
  }
});
