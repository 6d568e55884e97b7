import type { Regex } from "../regex";
import { wildcard } from "../programs/wildcard";
import type { Repository } from "./repository";

interface IgnorePattern {
  source: string;
  line: number;
  text: string;
  /** The folder that it applies under: empty, or with a slash at the end. */
  base: string;
  pattern: Regex;
}

export class IgnoreRules {
  private readonly byFolder = new Map<string, IgnorePattern[]>();

  constructor(private readonly repository: Repository) {}

  /** A folder's path ends in a slash. */
  has(path: string): boolean {
    return this.decidingRule(path)?.text.startsWith("!") === false;
  }

  /** Nothing inside an ignored folder can be taken back. */
  decidingRule(path: string): IgnorePattern | undefined {
    const folder = path.replace(/[^/]*\/?$/, "");
    const inherited = folder ? this.decidingRule(folder) : undefined;
    if (inherited && !inherited.text.startsWith("!")) return inherited;
    return this.rulesIn(folder).findLast(
      ({ text, base, pattern }) =>
        (path.endsWith("/") || !text.endsWith("/")) && pattern.test(path.slice(base.length).replace(/\/$/, "")),
    );
  }

  private rulesIn(folder: string): IgnorePattern[] {
    const rules = this.byFolder.get(folder) ?? [
      ...this.outerRules(folder),
      ...this.read(`${this.repository.root}/${folder}.gitignore`, folder),
    ];
    this.byFolder.set(folder, rules);
    return rules;
  }

  private outerRules(folder: string): IgnorePattern[] {
    if (folder) return this.rulesIn(folder.replace(/[^/]*\/$/, ""));
    const { commonDir, process } = this.repository;
    const personal = this.repository.setting("core.excludesfile") ?? "~/.config/git/ignore";
    return [personal.replace(/^~/, () => process.env.HOME ?? ""), `${commonDir}/info/exclude`].flatMap((path) =>
      this.read(path, ""),
    );
  }

  private read(path: string, base: string): IgnorePattern[] {
    const { fs, root } = this.repository;
    if (fs.stat(path)?.kind !== "file") return [];
    const lines = fs
      .readText(path)
      .replace(/^\uFEFF/, "")
      .split(/\r?\n/);
    return lines.flatMap((written, index) => {
      const text = written.replace(/(?<!\\) +$/, "");
      if (text === "" || text.startsWith("#")) return [];
      const glob = text.replace(/^!|\/$/g, "");
      const pattern = wildcard(glob.includes("/") ? glob.replace(/^\//, "") : `**/${glob}`, { folders: true });
      return { source: path.replace(`${root}/`, ""), line: index + 1, text, base, pattern };
    });
  }
}
