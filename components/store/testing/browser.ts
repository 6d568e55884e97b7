// A browser for tests: storage that outlives its tabs, each with a store and a keeper of its own.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { createStore, type StoreApi } from "zustand";
import { Database } from "@/lib/workspace/database";
import { Library } from "@/lib/workspace/library";
import { WebStorage } from "@/lib/workspace/web-storage";
import { Keeper, type KeeperNews } from "../keeper";
import { playground, type PlaygroundState } from "../playground";

export function memoryStorage(room = 5_000_000): WebStorage {
  const items = new Map<string, string>();
  const storage: Storage = {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (text.length > room) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, text);
    },
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
  return new WebStorage(() => storage);
}

export interface Tab {
  state: StoreApi<PlaygroundState>["getState"];
  keeper: Keeper;
  library: Library;
  refusals: string[];
  news: KeeperNews["kind"][];
  /** As harsh as a browser can be: no write that starts as the page closes reaches the database. */
  reload: () => Promise<Tab>;
}

export function newBrowser(local: WebStorage = memoryStorage()): { local: WebStorage; openTab: () => Promise<Tab> } {
  globalThis.indexedDB = new IDBFactory();

  async function openTab(session: WebStorage = memoryStorage()): Promise<Tab> {
    const refusals: string[] = [];
    const news: Tab["news"] = [];
    const store = createStore(playground((message) => refusals.push(message)));
    const database = new Database();
    const library = new Library(local, database);
    const keeper = new Keeper(store, library, [session, local], ({ kind }) => news.push(kind));
    await library.recover();
    await keeper.restore();

    function reload(): Promise<Tab> {
      database.write = () => new Promise(() => {});
      void keeper.save();
      library.writeJournal();
      return openTab(session);
    }
    return { state: store.getState, keeper, library, refusals, news, reload };
  }
  return { local, openTab };
}
