import { relative, sep } from "node:path";
import { isOnGitHub } from "./print";

export interface Annotation {
  level: "error" | "warning" | "notice";
  /** Absolute. */
  file?: string;
  line?: number;
  column?: number;
  title: string;
  message: string;
}

const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

/** On GitHub Actions, marks a line in the pull request. */
export function annotate({ level, file, line, column, title, message }: Annotation): void {
  if (!isOnGitHub()) return;
  const path = file && relative(process.env.GITHUB_WORKSPACE ?? ".", file).replaceAll(sep, "/");
  const properties = Object.entries({ file: path, line, col: column, title })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%:,\p{Cc}]/gu)}`);
  process.stdout.write(`::${level} ${properties.join(",")}::${escaped(message, /[%\p{Cc}]/gu)}\n`);
}
