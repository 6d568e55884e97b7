import type { FileSystem } from "../types";

export interface ConfigEntry {
  key: string;
  value: string;
}

/** Sections and names ignore case; what lies between them does not. */
export function normalKey(key: string): string {
  return key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
}

export function readConfig(fs: FileSystem, path: string): ConfigEntry[] {
  if (fs.stat(path)?.kind !== "file") return [];
  let section = "";
  return fs
    .readText(path)
    .split("\n")
    .flatMap((line) => {
      const [, name, subsection] = /^\s*\[([\w.-]+)(?:\s+"(.*)")?\]/.exec(line) ?? [];
      if (name) section = subsection === undefined ? name : `${name}.${subsection}`;
      const [, key, written = "true"] = /^\s*([\w-]+)\s*(?:=\s*((?:"(?:\\.|[^"\\])*"|[^#;])*))?/.exec(line) ?? [];
      return key ? { key: normalKey(`${section}.${key}`), value: written.trim().replace(/\\(.)|"/g, "$1") } : [];
    });
}

export function writeConfig(fs: FileSystem, path: string, entries: ConfigEntry[]): void {
  let current = "";
  const lines = entries.map(({ key, value }) => {
    const [, section, subsection, name] = /^([^.]*)(?:\.(.*))?\.([^.]*)$/.exec(key) ?? [];
    const header = `[${section}${subsection === undefined ? "" : ` "${subsection}"`}]\n`;
    const line = `${header === current ? "" : header}\t${name} = ${/["#;\\]/.test(value) ? JSON.stringify(value) : value}\n`;
    current = header;
    return line;
  });
  fs.write(path, lines.join(""));
}
