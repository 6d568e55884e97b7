import type { Monaco } from "./load-monaco";

const KEYWORDS =
  "if then elif else fi for in while until do done case esac function select return exit local export readonly set source trap";
const VARIABLE = /\$(\{[^}]*\}|\w+|[@*#?$!-])/;

/** Monaco's own grammar loses track of a quoted jq program inside `$( )`, which nearly every hook has. */
export function defineShell(monaco: Monaco): void {
  monaco.languages.register({ id: "shell" });
  monaco.languages.setLanguageConfiguration("shell", { comments: { lineComment: "#" } });
  monaco.languages.setMonarchTokensProvider("shell", {
    keywords: KEYWORDS.split(" "),
    tokenizer: {
      root: [
        [/^\s*#.*|\s+#.*/, "comment"],
        [/\\./, ""],
        [/<<</, ""],
        [/<<-?\s*['"]?([A-Za-z_]\w*)['"]?/, { token: "keyword", next: "@hereDocument.$1" }],
        [/\$'/, "string", "@escapedString"],
        [/'/, "string", "@literalString"],
        [/"/, "string", "@doubleString"],
        [/\$?\(/, "", "@parentheses"],
        [VARIABLE, "variable"],
        [/[A-Za-z_]\w*(?=\+?=)/, "variable"],
        [/\d+\b/, "number"],
        [/[\w./-]+/, { cases: { "@keywords": "keyword", "@default": "" } }],
      ],
      parentheses: [[/\)/, "", "@pop"], { include: "root" }],
      literalString: [
        [/[^']+/, "string"],
        [/'/, "string", "@pop"],
      ],
      escapedString: [
        [/\\.?|[^'\\]+/, "string"],
        [/'/, "string", "@pop"],
      ],
      doubleString: [
        [/\$\(/, "", "@parentheses"],
        [VARIABLE, "variable"],
        [/"/, "string", "@pop"],
        [/\\.?|[^"\\$]+|\$/, "string"],
      ],
      hereDocument: [
        [/^\s*(\w+)$/, { cases: { "$1==$S2": { token: "keyword", next: "@pop" }, "@default": "string" } }],
        [/.+/, "string"],
      ],
    },
  });
}
