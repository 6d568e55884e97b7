import { WRAPPERS } from "@/lib/shell/wrappers";

const GUARDED = WRAPPERS.filter(({ guarded }) => guarded).map(({ name }) => name);

/*
 * A generated script cannot carry our parser, so "Runs the program" reads a command with these few expressions.
 * They keep to what jq, Python and JavaScript read alike, and write a single quote as \x27.
 * No closing quote is required, so a match never has to backtrack.
 */
export const SHELL_SYNTAX = {
  /** A here-document. Its second group is the rest of the opening line, which still runs; jq needs that group named. */
  heredoc: (name = ""): string =>
    String.raw`<<-? *["\x27]?([A-Za-z0-9_]+)["\x27]?(${name}[^\n]*)(?=\n)[\s\S]*?\n\t*\1(?![^\n])`,
  /** A command substitution. */
  nested: String.raw`\$\((?:\([^)]*\)|[^)])*\)?|${"`[^`]*`"}`,
  /** Takes `nested`, so that a script can refer to its own constant. */
  quoted: (nested: string): string => String.raw`\\[\s\S]|\x27[^\x27]*\x27|"(?:\\[\s\S]|${nested}|[^"])*"?|${nested}`,
  word: (quoted: string): string => String.raw`(?:${quoted}|>&|-a?m (?=["\x27])|[^ \t\n;&|()])+`,
  /** One simple command in the first group; a comment leaves that group empty. */
  command: (word: string): string => String.raw`#[^\n]*|((?:(?!#)${word}[ \t]*)+)`,
  /** A word that can stand before the program's name. */
  prefix: String.raw`^(-[^v]|[A-Za-z_][^=]*=|([0-9{}!]*|if|then|elif|else|do|while|until|${GUARDED.join("|")})$)`,
};
