import { attempt } from "@/lib/claude/input-error";
import { Database, type Draft, type Head, type Stored } from "./database";
import { writeDocument } from "./document";
import { changedPart, draftOf, JOURNAL_PREFIX, unchangedBetween, type JournalEntry, type Unchanged } from "./journal";
import type { WebStorage } from "./web-storage";

/** Where the first release kept each workspace, in localStorage. */
const OLD_PREFIX = "hookline.workspace.";

export type StorageFault = "full" | "blocked";

export interface SaveResult {
  fault?: StorageFault;
  /** Another writer had changed the workspace, so the draft became this one. */
  copy?: { id: string; name: string };
}

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export function freeNameAmong(others: Head[], name: string): string {
  const taken = new Set(others.map((head) => head.name));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}

/** The saved workspaces. A draft waits in memory until the database has it, or for as long as the page is open. */
export class Library {
  /** What a menu shows until a fresh list arrives, so that its items seldom move under the pointer. */
  lastListed: Head[] = [];
  private readonly waiting = new Map<string, { draft: Draft; unchanged: Unchanged; fault?: StorageFault }>();

  constructor(
    private readonly local: WebStorage,
    private readonly database: Database = new Database(),
  ) {}

  get fault(): StorageFault | undefined {
    return [...this.waiting.values()].find(({ fault }) => fault)?.fault;
  }

  /** Oldest first. */
  async list(): Promise<Head[]> {
    const waiting = Array.from(this.waiting.values(), ({ draft }) => draft);
    const stored = await this.database.heads().catch(() => []);
    const byId = new Map([...stored, ...waiting].map((head) => [head.id, head]));
    this.lastListed = [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    return this.lastListed;
  }

  async read(id: string): Promise<Stored | undefined> {
    return this.waiting.get(id)?.draft ?? this.database.read(id).catch(() => undefined);
  }

  /** Never writes over another writer's changes. `earlier` is the text that the draft was made from. */
  async save(draft: Draft, earlier = ""): Promise<SaveResult> {
    const { id } = draft;
    const entry = { draft, unchanged: unchangedBetween(earlier, draft.text, this.waiting.get(id)?.unchanged) };
    this.waiting.set(id, entry);
    try {
      const copy = (await this.database.write(draft)) ? undefined : await this.saveCopy(draft);
      if (this.waiting.get(id) === entry) this.forget(id);
      return { copy };
    } catch (error) {
      const fault = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      if (this.waiting.get(id) === entry) this.waiting.set(id, { ...entry, fault });
      return { fault };
    }
  }

  async retryRefused(): Promise<void> {
    for (const { draft, fault } of [...this.waiting.values()]) if (fault) await this.save(draft);
  }

  async remove(id: string): Promise<void> {
    this.forget(id);
    this.local.remove(OLD_PREFIX + id);
    // Where the database is blocked, it holds nothing to remove.
    await this.database.remove(id).catch(() => undefined);
  }

  /** The name itself or, if a workspace other than `ownId` has it, the name with a number. */
  async freeName(name: string, ownId?: string): Promise<string> {
    const others = (await this.list()).filter(({ id }) => id !== ownId);
    return freeNameAmong(others, name);
  }

  /** For a page that may close at once. Says whether the next page will find everything. */
  writeJournal(): boolean {
    const written = Array.from(this.waiting.values(), ({ draft, unchanged }) =>
      [draft, changedPart(draft, unchanged)].some((entry) =>
        this.local.set(JOURNAL_PREFIX + draft.writer, JSON.stringify(entry)),
      ),
    );
    return !written.includes(false) && !this.fault;
  }

  /** Moves in what localStorage holds: the first release's workspaces, and the journals of closed pages. */
  async recover(): Promise<SaveResult[]> {
    const results: SaveResult[] = [];
    for (const [key, text] of this.local.entries(OLD_PREFIX)) {
      const id = key.slice(OLD_PREFIX.length);
      const { readDocument } = await import("./read-document");
      const name = attempt(() => readDocument(text)).value?.name;
      const result = await this.save({ id, name, text, writer: newId(), count: 1 });
      const readBack = await this.database.read(id).catch(() => undefined);
      const isCopied = result.copy ? await this.database.read(result.copy.id) : readBack?.text === text;
      // A tab of the first release may have written since, and a damaged text is left where it is.
      if (isCopied && name !== undefined && this.local.get(key) === text) this.local.remove(key);
      results.push(result);
    }
    for (const [, text] of this.local.entries(JOURNAL_PREFIX)) {
      const draft = await this.readJournal(text).catch(() => undefined);
      if (draft) results.push(await this.save(draft));
    }
    return results;
  }

  private async readJournal(text: string): Promise<Draft | undefined> {
    const entry: JournalEntry = JSON.parse(text);
    return draftOf(entry, await this.read(entry.id));
  }

  /** The copy's id follows from the draft, so that one writer's later drafts land in the same copy. */
  private async saveCopy(draft: Draft): Promise<SaveResult["copy"]> {
    const { readDocument } = await import("./read-document");
    const workspace = attempt(() => readDocument(draft.text)).value;
    if (!workspace) return undefined;
    const id = `${draft.id}-${draft.writer}`;
    const name = await this.freeName(`${workspace.name} (this tab)`, id);
    const copy = { ...draft, id, name, text: writeDocument({ ...workspace, name }) };
    return (await this.database.write(copy)) ? { id, name } : this.saveCopy({ ...draft, id });
  }

  private forget(id: string): void {
    const writer = this.waiting.get(id)?.draft.writer;
    if (writer) this.local.remove(JOURNAL_PREFIX + writer);
    this.waiting.delete(id);
  }
}
