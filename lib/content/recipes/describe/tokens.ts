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
  return [...sentence.replace(/(?<=^|\s)\$(HOME|\{HOME\})\//g, "~/").matchAll(TOKEN)].map((match) => {
    const [whole, ticked, double, single, after = ""] = match;
    const quote = ticked ?? double ?? single;
    // A flag's value keeps its quotes, and is a word of its command.
    if (quote !== undefined && !ticked && /\s--?\w[\w-]* $/.test(match.input.slice(0, match.index))) {
      const text = whole.slice(0, whole.length - after.length).replace(/[“”]/g, '"');
      return { text, word: text.toLowerCase(), isQuoted: false, stop: after };
    }
    if (quote !== undefined) return { text: quote.trim(), word: "", isQuoted: true, stop: after };
    // The dots of `./...`, `..` and `.` are no full stop.
    const [, text = "", stop = ""] = /^\(?((?:.*\/)?\.{1,3}(?=[.,;:!?)]*$)|.*?)([.,;:!?)]*)$/.exec(whole) ?? [];
    return { text, word: text.toLowerCase().replaceAll("’", "'"), isQuoted: false, stop };
  });
}
