import ignore, { type Ignore } from "ignore";
import { baseName, folderOf } from "@/lib/machine/paths";
import { reasonToSkip, type Skipped } from "@/lib/workspace/import/text-files";
import type { Entry, Source } from "./source";

/** Past this many names, only Claude Code's own folders and those that hooks lead to are still opened. */
const MOST_LISTED = 5_000;
const MOST_GITIGNORE_BYTES = 200_000;

/** Folders that may hold hooks. */
const CLAUDE_FOLDER =
  /(^|\/)(\.claude|\.claude-plugin|hooks|managed-settings\.d)\/$|(^|\/)\.claude\/(skills|agents|commands)\//;
/** Claude Code reads these whatever git thinks of them. */
const READ_THOUGH_IGNORED = /(^|\/)\.claude\/($|(skills|agents|commands)\/)/;

interface Folder {
  /** By the name with each accent as one character, which is how an editor spells it and macOS does not. */
  entries: Map<string, Entry>;
  /** As the source spells it. */
  realPath: string;
  rules: { folder: string; patterns: Ignore }[];
}

export interface Walk {
  /** Shallowest first. */
  files: string[];
  ignored: string[];
  skipped: Skipped[];
  isComplete: boolean;
}

/** A source whose folders are listed once each, with what their `.gitignore` files say. */
export class Tree {
  private readonly folders = new Map<string, Folder | undefined>();

  constructor(readonly source: Source) {}

  async kindOf(path: string): Promise<Entry["kind"] | undefined> {
    return (await this.open(folderOf(path)))?.entries.get(baseName(path))?.kind;
  }

  /** These two are for a path whose folder has been opened. */
  realPath(path: string): string {
    const folder = this.folders.get(folderOf(path));
    return `${folder?.realPath}${folder?.entries.get(baseName(path))?.name}`;
  }

  isIgnored(path: string): boolean {
    const { rules = [] } = this.folders.get(folderOf(path.replace(/\/$/, ""))) ?? {};
    const answers = rules.map(({ folder, patterns }) => patterns.test(path.slice(folder.length)));
    return answers.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
  }

  async walk(): Promise<Walk> {
    const walk: Walk = { files: [], ignored: [], skipped: [], isComplete: true };
    const queue = [""];
    let listed = 0;
    for (const folder of queue) {
      if (listed > MOST_LISTED && !CLAUDE_FOLDER.test(folder)) {
        walk.skipped.push({ path: folder, why: "no room" });
        walk.isComplete = false;
        continue;
      }
      const { entries } = (await this.open(folder)) ?? {};
      if (!entries) walk.skipped.push({ path: folder, why: "could not be read" });
      for (const [name, { kind }] of entries ?? []) {
        listed++;
        const path = folder + name;
        const skip = reasonToSkip(path, kind !== "file");
        if (skip) walk.skipped.push(skip);
        else if (kind === "link") walk.skipped.push({ path, why: "a symbolic link" });
        else if (kind === "file") (this.isIgnored(path) ? walk.ignored : walk.files).push(path);
        else if (!this.isIgnored(`${path}/`) || READ_THOUGH_IGNORED.test(`${path}/`)) queue.push(`${path}/`);
        else walk.skipped.push({ path: `${path}/`, why: "in .gitignore" });
      }
    }
    return walk;
  }

  private async open(folder: string): Promise<Folder | undefined> {
    if (!this.folders.has(folder)) this.folders.set(folder, await this.list(folder).catch(() => undefined));
    return this.folders.get(folder);
  }

  private async list(folder: string): Promise<Folder | undefined> {
    const path = folder.slice(0, -1);
    if (folder !== "" && ((await this.kindOf(path)) !== "folder" || reasonToSkip(path, true))) return undefined;
    const realPath = folder === "" ? "" : `${this.realPath(path)}/`;
    const listed = (await this.source.list(realPath)).toSorted((one, other) => (one.name < other.name ? -1 : 1));
    const entries = new Map(listed.map((entry) => [entry.name.normalize("NFC"), entry]));
    const rules = folder === "" ? [] : [...(this.folders.get(folderOf(path))?.rules ?? [])];
    const gitignore = `${realPath}.gitignore`;
    if (entries.get(".gitignore")?.kind === "file" && (await this.source.stat(gitignore)).size < MOST_GITIGNORE_BYTES) {
      const text = await (await this.source.read(gitignore, MOST_GITIGNORE_BYTES)).text();
      rules.push({ folder, patterns: ignore({ ignoreCase: false, allowRelativePaths: true }).add(text) });
    }
    return { entries, realPath, rules };
  }
}
