/** localStorage or sessionStorage, which may be full or blocked. Even reaching one can throw, hence the function. */
export class WebStorage {
  constructor(private readonly reach: () => Storage) {}

  get(key: string): string | undefined {
    return this.unlessRefused((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Says whether it was taken. */
  set(key: string, text: string): boolean {
    const taken = this.unlessRefused((storage) => {
      storage.setItem(key, text);
      return true;
    });
    return taken ?? false;
  }

  remove(key: string): void {
    this.unlessRefused((storage) => storage.removeItem(key));
  }

  entries(prefix: string): [key: string, text: string][] {
    const keys = this.unlessRefused((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)));
    return (keys ?? []).flatMap((key) => (key?.startsWith(prefix) ? [[key, this.get(key) ?? ""]] : []));
  }

  private unlessRefused<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(this.reach());
    } catch {
      return undefined;
    }
  }
}
