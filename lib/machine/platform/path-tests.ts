import type { Difference } from "./difference";
import { WINDOWS_DIFFERENCES } from "./windows-differences";

const READS_PATH = /\b(file_path|notebook_path|filePath|[Ff]ile[Pp]ath)\b|\.(cwd|path)\b(?![.(])|["'](cwd|path)["']/;
/** A backslash that is replaced or matched, or a conversion that a library makes. */
const KNOWS_BACKSLASHES = /\/\/\\\\\/|["'/[]\\\\+["'/\]]|\\\\\]|\bcygpath\b|as_posix\(|\b(os|path)\.sep\b/;
const KNOWS_DRIVES = /\bcygpath\b|(\?|\]|\\w\)?):[[/\\]/;
const COMPARES =
  /==|!=|=~|\s=\s.*\]|\bin\b|grep|[Ww]ith\(|includes\(|test\(|match|search\(|split\(|\$\{\w+[#%]|^[^(=]*\)/;
const NOT_A_PAYLOAD_PATH = /\/dev\/\w+|\s\/\/\s|\$\(dirname [^)]*\)\S*|\w+:\/\/\S*|(?<=["'])refs\/.*/g;
const SLASH_IN_TEXT = /["'*][^"'\s]*\/|\\\/|\/\*/;
const OWN_FOLDER = /\$\{?(CLAUDE_PROJECT_DIR|PWD|HOME)\b|\$\(pwd\)|environ.*CLAUDE_PROJECT_DIR|env\.CLAUDE_PROJECT_DIR/;
/** `PROTECTED=(… "secrets/")` and its like, which a later loop compares. */
const LIST_OF_PATHS = /^(?!.*\$)\s*((const|let|readonly) )?\w+\s*=\s*[[({/]|^\s*r?["'][^"']*["'],?$/;

function differenceAt(line: string): Difference | undefined {
  const code = line.replace(NOT_A_PAYLOAD_PATH, "");
  if (/^\s*(#|\/\/|import\b|source\b|echo\b(?!.*\|)|print)/.test(code)) return undefined;
  if (COMPARES.test(code) && OWN_FOLDER.test(code)) return WINDOWS_DIFFERENCES.shellPaths;
  const isTested = COMPARES.test(code) || LIST_OF_PATHS.test(code);
  return isTested && SLASH_IN_TEXT.test(code) ? WINDOWS_DIFFERENCES.backslashes : undefined;
}

const LONGEST_LINE = 500;

/** The lines of a script, in any language, that seem to compare a payload's path as if it had forward slashes. */
export function slashTests(script: string): (Difference & { line: number })[] {
  if (!READS_PATH.test(script)) return [];
  const isPrepared = KNOWS_BACKSLASHES.test(script);
  return script.split("\n").flatMap((text, index) => {
    const difference = differenceAt(text.slice(0, LONGEST_LINE));
    const isHandled = difference === WINDOWS_DIFFERENCES.shellPaths ? KNOWS_DRIVES.test(script) : isPrepared;
    return difference && !isHandled ? [{ ...difference, line: index + 1 }] : [];
  });
}
