import type { StoreApi } from "zustand";
import { attempt } from "@/lib/claude/input-error";
import { revisionOf, type Stored } from "@/lib/workspace/database";
import { writeDocument } from "@/lib/workspace/document";
import type { Workspace } from "@/lib/workspace/format";
import { newId, type Library, type SaveResult } from "@/lib/workspace/library";
import type { WebStorage } from "@/lib/workspace/web-storage";
import type { PlaygroundState } from "./playground";
import { onOwnSystem, ownSystem } from "./own-system";
import { changesOnlyWhatIsTried } from "./preview";

const LAST_OPEN = "hookline.current";

export type KeeperNews =
  | { kind: "opening"; workspace: Workspace; isStored: boolean }
  | { kind: "saved" | "followed" | "deleted" | "example-kept" }
  | { kind: "copied"; name: string }
  | { kind: "damaged"; stored: Stored; why: string };

type Readable = Stored & { toWorkspace: () => Workspace };

interface Open {
  id: string;
  writer: string;
  count: number;
  /** The revision last read. */
  base?: string;
  /** The workspace as it was last read or handed to the library, and its text there. */
  kept?: Workspace;
  text?: string;
  isExample?: boolean;
  /** An example on which other payloads may be tried, and it is still not saved. */
  isOnTrial?: boolean;
}

/** Keeps one tab's store and the library in step. */
export class Keeper {
  private open: Open | undefined;

  /** `memories` hold the last open id: each tab comes back to its own workspace, and a new tab to the latest. */
  constructor(
    private readonly store: StoreApi<PlaygroundState>,
    private readonly library: Library,
    private readonly memories: WebStorage[],
    private readonly tell: (news: KeeperNews) => void,
  ) {}

  get isStored(): boolean {
    return this.open?.text !== undefined;
  }

  /** The library has the draft before this first waits, so a caller that cannot wait need not. */
  async save(): Promise<void> {
    const { open } = this;
    const { saved, history } = this.store.getState();
    if (!open || saved === open.kept || (open.isExample && history.past.length === 0)) return;
    if (open.isOnTrial && open.kept && changesOnlyWhatIsTried(open.kept, saved)) return;
    const isNewName = open.text === undefined || saved.name !== open.kept?.name;
    if (open.isExample) this.tell({ kind: "example-kept" });
    Object.assign(open, { isExample: false, isOnTrial: false });
    this.remember(open.id);
    const { copy } = await this.write(open, saved);
    if (copy && copy.id !== open.id) this.moveTo(open, copy);
    else if (isNewName) await this.avoidTakenName(open, saved.name);
    await this.library.retryRefused();
    this.tell({ kind: "saved" });
  }

  /** Follows what another tab did to the open workspace. */
  async follow(): Promise<void> {
    const { open } = this;
    if (open?.text === undefined) return;
    const stored = await this.read(open.id);
    if (open !== this.open) return;
    if (!stored) {
      open.text = undefined;
      return this.tell({ kind: "deleted" });
    }
    if (stored.writer === open.writer || revisionOf(stored) === open.base) return;
    if (this.store.getState().saved !== open.kept) return this.save();
    const workspace = this.parse(stored);
    if (!workspace) return;
    Object.assign(open, { base: revisionOf(stored), kept: workspace, text: stored.text });
    this.store.getState().amend(() => workspace);
    this.tell({ kind: "followed" });
  }

  /** Saves a workspace that another tab deleted. */
  async saveAgain(): Promise<void> {
    if (this.open) this.open.kept = undefined;
    await this.save();
  }

  /** Says whether it could be opened. */
  async switchTo(id: string): Promise<boolean> {
    if (id === this.open?.id) return true;
    const stored = await this.read(id);
    const workspace = stored && this.parse(stored);
    if (workspace) this.show(workspace, { id, base: revisionOf(stored), text: stored.text });
    return workspace !== undefined;
  }

  /** Opens it beside the saved ones, under a name of its own, once it is stored. */
  async add(given: Workspace): Promise<Workspace> {
    void this.save();
    const workspace = { ...given, name: await this.library.freeName(given.name) };
    const open = { id: newId(), writer: newId(), count: 0 };
    await this.write(open, workspace);
    this.show(workspace, open);
    this.tell({ kind: "saved" });
    return workspace;
  }

  /** It joins the library only when it is edited. */
  showExample(workspace: Workspace, isOnTrial = false): void {
    this.show(workspace, { isExample: true, isOnTrial });
  }

  /** Opens the user's last workspace, or else any that can be read, or else the starter, which is saved once edited. */
  async restore(): Promise<void> {
    void this.save();
    if (this.open && !this.open.isExample) return this.follow();
    const newestFirst = (await this.library.list()).map(({ id }) => id).toReversed();
    for (const id of new Set([...this.memories.map((memory) => memory.get(LAST_OPEN)), ...newestFirst]))
      if (id && (await this.switchTo(id))) return;
    const { starterOn } = await import("@/lib/workspace/compose/starter");
    this.show(onOwnSystem(await starterOn(ownSystem())), {});
  }

  async deleteOpen(): Promise<void> {
    const id = this.open?.id;
    this.open = undefined;
    if (id) await this.library.remove(id);
    await this.restore();
    await this.library.retryRefused();
    this.tell({ kind: "saved" });
  }

  private write(open: Open, workspace: Workspace): Promise<SaveResult> {
    const { id, writer, base, text: earlier } = open;
    const text = writeDocument(workspace);
    Object.assign(open, { kept: workspace, text, count: open.count + 1 });
    return this.library.save({ id, writer, base, text, count: open.count, name: workspace.name }, earlier);
  }

  /** An example, a starter, an undo or an import may bring the name of another workspace. */
  private async avoidTakenName(open: Open, wanted: string): Promise<void> {
    const name = await this.library.freeName(wanted, open.id);
    if (name === wanted || open !== this.open) return;
    this.store.getState().amend((saved) => (saved.name === wanted ? { ...saved, name } : saved));
    await this.save();
  }

  private moveTo(open: Open, { id, name }: { id: string; name: string }): void {
    Object.assign(open, { id, text: "" });
    if (open === this.open) {
      this.store.setState({ workspaceId: id });
      this.store.getState().amend((saved) => ({ ...saved, name }));
      this.remember(id);
    }
    this.tell({ kind: "copied", name });
  }

  private show(workspace: Workspace, known: Partial<Open>): void {
    void this.save();
    this.open = { id: newId(), writer: newId(), count: 0, kept: workspace, ...known };
    const { isStored } = this;
    if (isStored) this.remember(this.open.id);
    this.tell({ kind: "opening", workspace, isStored });
    this.store.getState().load(this.open.id, workspace);
  }

  /** The reader is downloaded first, so that nothing waits between reading a text and acting on it. */
  private async read(id: string): Promise<Readable | undefined> {
    const { readDocument } = await import("@/lib/workspace/read-document");
    const stored = await this.library.read(id);
    return stored && { ...stored, toWorkspace: () => readDocument(stored.text) };
  }

  private parse({ toWorkspace, ...stored }: Readable): Workspace | undefined {
    const { value, error } = attempt(toWorkspace);
    if (error) this.tell({ kind: "damaged", stored, why: error });
    return value;
  }

  private remember(id: string): void {
    for (const memory of this.memories) memory.set(LAST_OPEN, id);
  }
}
