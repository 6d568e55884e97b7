import { positionOf } from "./text/lines";
import type { ParsedText, SyntaxProblem } from "./text/tree";
import { YamlReader } from "./text/yaml-reader";

/** The offsets of the YAML between a Markdown file's two `---` lines. */
export function frontmatterSpan(text: string): { start: number; end: number } | undefined {
  const match = /^(\uFEFF?---[ \t]*\r?\n)((?:[^\n]*\n)*?)---[ \t]*(?:\r?\n|$)/.exec(text);
  if (!match) return undefined;
  const [, opening = "", yaml = ""] = match;
  return { start: opening.length, end: opening.length + yaml.length };
}

/**
 * Reads frontmatter as Claude Code does, which the `yaml` package cannot. In the recording `layers/skill-yaml-spellings`
 * Claude Code runs the hooks of four skills that the package refuses: `tab` and `tabs` indent with tabs, and `topheader`
 * and `quotecolon` have a description that is not YAML. The package would also add 30 KB to the first page load.
 */
export function parseFrontmatter(text: string): ParsedText {
  const span = frontmatterSpan(text);
  if (!span) return { root: undefined };
  const problemAt = (offset: number, message: string): SyntaxProblem => ({
    ...positionOf(text, offset),
    message,
    tolerable: false,
  });
  const end = text.indexOf("---", span.start);
  const cut =
    end < span.end
      ? problemAt(end, "Claude Code ends the frontmatter at the first ---, even inside a line")
      : undefined;
  const reader = new YamlReader(text.slice(0, end), span.start);
  try {
    const root = reader.skipBlanks() ? reader.value(-1, 0) : undefined;
    if (reader.skipBlanks())
      return { root, problem: cut ?? problemAt(reader.position, "this does not fit the YAML before it") };
    return { root, problem: /^hooks:/m.test(text.slice(end, span.end)) ? cut : undefined };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { root: undefined, problem: cut ?? problemAt(reader.position, error.message) };
  }
}
