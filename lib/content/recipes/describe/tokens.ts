export interface Token {
  text: string;
  /** In small letters. Empty for a quote. */
  word: string;
  isQuoted: boolean;
  /** The punctuation after it. */
  stop: string;
}

const TOKEN = /(?:`([^`]+)`|["“]([^"”]+)["”]|['‘]([^'’]+)['’](?!\w))([.,;:!?)]*)(?=\s|$)|\S+/g;

export function tokensOf(sentence: string): Token[] {
  return [...sentence.replace(/(?<=^|\s)\$(HOME|\{HOME\})\//g, "~/").matchAll(TOKEN)].map(
    ([whole, ticked, double, single, after = ""]) => {
      const quote = ticked ?? double ?? single;
      if (quote !== undefined) return { text: quote.trim(), word: "", isQuoted: true, stop: after };
      // The dots of `./...`, `..` and `.` are no full stop.
      const [, text = "", stop = ""] = /^\(?((?:.*\/)?\.{1,3}(?=[.,;:!?)]*$)|.*?)([.,;:!?)]*)$/.exec(whole) ?? [];
      return { text, word: text.toLowerCase().replaceAll("’", "'"), isQuoted: false, stop };
    },
  );
}
