import { readDocument, writeDocument } from "./document";
import type { Workspace } from "./format";
import { attempt } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";

const KEY_PREFIX = "hookline.workspace.";

export interface LibraryEntry {
  id: string;
  /** Undefined if the saved text cannot be read. */
  workspace: Workspace | undefined;
}

export type StorageFault = "full" | "blocked";

const idOfKey = (key: string): string | undefined =>
  key.startsWith(KEY_PREFIX) ? key.slice(KEY_PREFIX.length) : undefined;

export const newWorkspaceId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** The saved workspaces, one key each. What the storage refuses waits in memory for as long as the page is open. */
export class Library {
  private readonly unsaved = new Map<string, string>();

  /** Even reaching the storage throws where it is blocked, hence the function. */
  constructor(private readonly storage: () => Storage) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  text(id: string): string | undefined {
    return this.unsaved.get(id) ?? this.storedText(id);
  }

  storedText(id: string): string | undefined {
    return this.unlessBlocked((storage) => storage.getItem(KEY_PREFIX + id)) ?? undefined;
  }

  /** Oldest first. */
  ids(): string[] {
    const keys = this.unlessBlocked((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index)),
    );
    const stored = (keys ?? []).flatMap((key) => idOfKey(key ?? "") ?? []);
    return [...new Set([...stored, ...this.unsaved.keys()])].sort();
  }

  list(): LibraryEntry[] {
    return this.ids().map((id) => ({ id, workspace: attempt(() => readDocument(this.text(id) ?? "")).value }));
  }

  /** Also tries again with whatever was refused earlier. */
  save(id: string, workspace: Workspace): StorageFault | undefined {
    this.unsaved.set(id, writeDocument(workspace));
    let fault: StorageFault | undefined;
    for (const [waitingId, text] of this.unsaved) {
      const refusal = text.length > INPUT_LIMITS.bytes ? "full" : this.write(waitingId, text);
      if (refusal) fault = refusal;
      else this.unsaved.delete(waitingId);
    }
    return fault;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.unlessBlocked((storage) => storage.removeItem(KEY_PREFIX + id));
  }

  /** The name itself or, if that is taken, the name with a number. */
  freeName(name: string): string {
    const taken = new Set(this.list().map(({ workspace }) => workspace?.name));
    let candidate = name;
    for (let number = 2; taken.has(candidate); number++) candidate = `${name} ${number}`;
    return candidate;
  }

  private write(id: string, text: string): StorageFault | undefined {
    try {
      this.storage().setItem(KEY_PREFIX + id, text);
      return undefined;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  private unlessBlocked<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
