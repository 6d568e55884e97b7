/** A place in a small program's text, for sed, awk and their like. */
export class Scanner {
  position = 0;

  constructor(readonly source: string) {}

  get done(): boolean {
    return this.position >= this.source.length;
  }

  /** `pattern` must be sticky. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    return pattern.exec(this.source);
  }

  match(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.position += match[0].length;
    return match;
  }

  take(pattern: RegExp): string | undefined {
    return this.match(pattern)?.[0];
  }
}
