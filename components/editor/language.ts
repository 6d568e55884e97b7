const BY_EXTENSION: [RegExp, string][] = [
  [/\.json$/, "json"],
  [/\.(sh|bash|zsh|envrc)$/, "shell"],
  [/\.py$/, "python"],
  [/\.[cm]?js$/, "javascript"],
  [/\.[cm]?ts$/, "typescript"],
  [/\.md$/, "markdown"],
  [/\.ya?ml$/, "yaml"],
  [/\.ps1$/, "powershell"],
];
const BY_SHEBANG: [RegExp, string][] = [
  [/^#!.*\b(python|uv)/, "python"],
  [/^#!.*\b(node|bun)/, "javascript"],
  [/^#!/, "shell"],
];

export function languageOf(path: string, text: string): string {
  const match =
    BY_EXTENSION.find(([pattern]) => pattern.test(path)) ?? BY_SHEBANG.find(([pattern]) => pattern.test(text));
  return match?.[1] ?? "plaintext";
}
