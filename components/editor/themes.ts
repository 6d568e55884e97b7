import type { editor } from "monaco-editor";
import type { Monaco } from "./load-monaco";

// Monaco takes no CSS variables, so these repeat the tokens in globals.css.
const LIGHT = {
  surface: "ffffff",
  ink: "1b1c24",
  muted: "666a7b",
  keyword: "4f46d6",
  string: "146c43",
  name: "145da0",
  number: "8a5300",
};
const DARK = {
  surface: "16171d",
  ink: "e9eaf0",
  muted: "9498a9",
  keyword: "a5a1ff",
  string: "69d4a0",
  name: "85bfff",
  number: "f0bd62",
};

function theme(base: editor.BuiltinTheme, palette: typeof LIGHT): editor.IStandaloneThemeData {
  const tokens = {
    "": palette.ink,
    comment: palette.muted,
    metatag: palette.muted,
    keyword: palette.keyword,
    string: palette.string,
    "string.key": palette.name,
    variable: palette.name,
    type: palette.name,
    number: palette.number,
    regexp: palette.number,
  };
  return {
    base,
    inherit: false,
    rules: Object.entries(tokens).map(([token, foreground]) => ({ token, foreground })),
    colors: {
      "editor.background": `#${palette.surface}`,
      "editor.foreground": `#${palette.ink}`,
      "editorLineNumber.foreground": `#${palette.muted}`,
      "editorLineNumber.dimmedForeground": `#${palette.muted}`,
      "editorLineNumber.activeForeground": `#${palette.ink}`,
      "editor.lineHighlightBackground": `#${palette.ink}0a`,
      "editor.lineHighlightBorder": "#00000000",
      ...Object.fromEntries([1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, `#${palette.ink}`])),
      focusBorder: "#00000000",
    },
  };
}

export const themeName = (dark: boolean): string => (dark ? "hookline-dark" : "hookline-light");

export function defineThemes(monaco: Monaco): void {
  monaco.editor.defineTheme(themeName(false), theme("vs", LIGHT));
  monaco.editor.defineTheme(themeName(true), theme("vs-dark", DARK));
}
