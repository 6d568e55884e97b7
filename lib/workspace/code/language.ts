export type Language = "shell" | "python" | "javascript" | "other";

export function shebangOf(text: string): string | undefined {
  return /^\uFEFF?#!(.*)/.exec(text)?.[1];
}

/** The language of an interpreter's name, or of a shebang line. */
export function languageOfProgram(program: string): Language | undefined {
  if (/\b(ba|da)?sh\b|^(source|\.)$/.test(program)) return "shell";
  if (/\b(python[\d.]*|uv)\b/.test(program)) return "python";
  return /\b(node|bun|tsx|deno|ts-node)\b/.test(program) ? "javascript" : undefined;
}

export function languageOf(path: string, text: string): Language {
  const shebang = shebangOf(text);
  if (shebang !== undefined) return languageOfProgram(shebang) ?? "other";
  if (/\.py$/i.test(path)) return "python";
  if (/\.[cm]?[jt]s$/i.test(path)) return "javascript";
  return /\.(ba)?sh$|(^|\/)[^./]+$/i.test(path) ? "shell" : "other";
}
