export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** The offset of the line break after `offset`, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const lineFeed = text.indexOf("\n", offset);
  if (lineFeed === -1) return text.length;
  return lineFeed > offset && text[lineFeed - 1] === "\r" ? lineFeed - 1 : lineFeed;
}

export const columnOf = (text: string, offset: number): number => offset - lineStart(text, offset);

export const lineBreakOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

export function splice(text: string, start: number, end: number, replacement = ""): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** Gives the line, from 1, of any offset. */
export function lineCounter(text: string): (offset: number) => number {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= Array.from(text.matchAll(/\n/g), ({ index }) => index);
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

export function positionOf(text: string, offset: number): { line: number; column: number } {
  return { line: lineCounter(text)(offset), column: columnOf(text, offset) + 1 };
}
