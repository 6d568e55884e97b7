import { createStore, delMany, getMany, promisifyRequest, type UseStore } from "idb-keyval";

/** What is known of a stored workspace without reading its text. */
export interface Head {
  id: string;
  /** Undefined if the text cannot be read. */
  name: string | undefined;
  /** Each opening of a workspace is a writer of its own, and counts its saves. */
  writer: string;
  count: number;
}

export interface Stored extends Head {
  text: string;
}

export interface Draft extends Stored {
  /** The revision that its writer last read. */
  base?: string;
}

export const revisionOf = ({ writer, count }: Head): string => `${writer}/${count}`;

/** Whether writing the draft over `head` loses nothing that its writer has not seen. */
export const follows = (draft: Draft, head: Head): boolean =>
  head.writer === draft.writer || revisionOf(head) === draft.base;

/** The workspaces in IndexedDB. */
export class Database {
  private readonly store: UseStore = createStore("hookline", "workspaces");

  async heads(): Promise<Head[]> {
    return this.store("readonly", (store) => promisifyRequest(store.getAll(IDBKeyRange.bound("head.", "head/"))));
  }

  async read(id: string): Promise<Stored | undefined> {
    const [head, text] = await getMany([`head.${id}`, `text.${id}`], this.store);
    return head && { ...head, text };
  }

  /** False if another writer got there first. The check and the write are one transaction. */
  async write(draft: Draft): Promise<boolean> {
    const { id, name, writer, count, text } = draft;
    return this.store("readwrite", async (store) => {
      const head = await promisifyRequest<Head | undefined>(store.get(`head.${id}`));
      if (head && !follows(draft, head)) return text === (await promisifyRequest(store.get(`text.${id}`)));
      if (head?.writer === writer && head.count >= count) return true;
      store.put(text, `text.${id}`);
      store.put({ id, name, writer, count }, `head.${id}`);
      await promisifyRequest(store.transaction);
      return true;
    });
  }

  async remove(id: string): Promise<void> {
    await delMany([`head.${id}`, `text.${id}`], this.store);
  }
}
