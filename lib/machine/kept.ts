/** Remembers the values used last, up to a total size. */
export class Kept<Value> {
  /** The one used longest ago comes first. */
  private readonly entries = new Map<string, { value: Value; size: number }>();
  private size = 0;

  constructor(private readonly room: number) {}

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    if (!entry) return undefined;
    // Keeping the order costs more than the look-up, and matters only once room is short.
    if (this.size > this.room / 2) {
      this.entries.delete(key);
      this.entries.set(key, entry);
    }
    return entry.value;
  }

  set(key: string, value: Value, size = 1): Value {
    this.forget(key);
    if (size > this.room) return value;
    this.entries.set(key, { value, size });
    this.size += size;
    for (const oldest of this.entries.keys()) {
      if (this.size <= this.room) break;
      this.forget(oldest);
    }
    return value;
  }

  private forget(key: string): void {
    this.size -= this.entries.get(key)?.size ?? 0;
    this.entries.delete(key);
  }
}
