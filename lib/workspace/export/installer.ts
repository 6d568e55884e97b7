import { hookIdentity } from "@/lib/claude/settings/earlier-copy";
import { handlerWords } from "@/lib/claude/settings/scripts";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import { stemOf } from "@/lib/machine/paths";
import { shellQuote } from "@/lib/shell/quote";
import { sha256Of } from "@/lib/workspace/known-hooks";
import type { ExportFile } from "./bundle";
import type { ExportPlan } from "./plan";
import { SCOPE_FOLDERS, TARGETS } from "./targets";

/** A terminal acts on tabs and other control characters, and may cut a long line. */
const UNSAFE_TO_PASTE = /[^\P{C}\n]|^.{800}/mu;

/** In a here-document, dash drops a byte where a line starts like the delimiter and goes on outside ASCII. */
const BROKEN_BY_DASH = /^E\w*\P{ASCII}/mu;

const shellPath = (path: string): string =>
  path.startsWith("~/") ? `"$HOME"${shellQuote(path.slice(1))}` : shellQuote(path.replace(/^-/, "./-"));

function delimiterFor(text: string, name: string): string {
  let number = 0;
  while (text.includes(name + (number || ""))) number++;
  return name + (number || "");
}

/** Writes text to the staging folder byte for byte, as readably as pasting allows. */
function stage(name: string, text: string): string {
  if (text.endsWith("\n") && !UNSAFE_TO_PASTE.test(text) && !BROKEN_BY_DASH.test(text)) {
    const delimiter = delimiterFor(text, "END_OF_FILE");
    return `cat > "$stage/${name}" <<'${delimiter}'\n${text}${delimiter}`;
  }
  const octal = (character: string): string =>
    Array.from(new TextEncoder().encode(character), (byte) => `\\0${byte.toString(8).padStart(3, "0")}`).join("");
  const names: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };
  const pieces = (text.match(/[^\n]{0,100}\n|[^\n]{1,100}/gu) ?? [""]).map((piece) =>
    shellQuote(piece.replace(/[\\\p{C}]/gu, (character) => names[character] ?? octal(character))),
  );
  return `printf %b \\\n  ${pieces.join(" \\\n  ")} > "$stage/${name}"`;
}

const FUNCTIONS = String.raw`stop() { printf 'Stopped: %s\nNothing was changed.\n' "$1" >&2; exit 1; }
writable() {
  [ ! -d "$1" ] || stop "$1 is a folder."
  nearest=$1
  while [ ! -e "$nearest" ]; do nearest=$(dirname "$nearest"); done
  [ -w "$nearest" ] || stop "you may not write to $nearest."
  [ "$nearest" = "$1" ] || [ -d "$nearest" ] || stop "$nearest is not a folder."
}
ours() {
  [ ! -e "$2" ] || cmp -s "$stage/$1" "$2" ||
    case " $3 " in *" $({ sha256sum || shasum -a 256 || echo unknown; } < "$2" 2>/dev/null | cut -c1-8) "*) ;; *) false ;; esac
}
vacant() {
  ours "$@" ||
    stop "$2 exists and differs. Move it away, or tick \"Replace scripts\" in Hookline's Export dialog."
}
put() {
  if cmp -s "$stage/$1" "$2"; then printf 'Unchanged  %s\n' "$2"; return; fi
  if [ -e "$2" ]; then
    backup=$2.backup-$(date +%Y%m%d-%H%M%S)-$$
    cp -p "$2" "$backup"
    printf 'Backed up  %s\n' "$backup"
  fi
  mkdir -p "$(dirname "$2")"
  cat "$stage/$1" > "$2"
  printf 'Wrote      %s\n' "$2"
}`;

export const ASK_FOR_PASTE = "Paste the file into Hookline's Export dialog, and copy the result from there.";

function formerNamesOf({ handler }: Hook, formerNames: ExportPlan["formerNames"]): string[] {
  return handlerWords(handler).flatMap(({ value }) => formerNames.get(stemOf(value)) ?? []);
}

/** What `merge.py` is to do. */
export function mergeJob({ changes, settings, scripts, knownHooks, formerNames, existing }: ExportPlan): string {
  const hooks = changes.map(({ hook, action, earlier }) => ({
    ...hook,
    formerly: formerNames.size > 0 ? formerNamesOf(hook, formerNames) : undefined,
    replaces: earlier && action === "replaced" ? JSON.parse(hookIdentity(earlier)) : undefined,
  }));
  const names = scripts.map(({ path }) => path.replace(/^~/, ""));
  // The choices made in the dialog hold for the pasted text, however the clipboard spaced it.
  const shown = sha256Of(existing.replace(/[ \t\r\n\uFEFF]/g, ""));
  return `${JSON.stringify({ hooks, settings, scripts: names, known: knownHooks, shown }, null, 1)}\n`;
}

/** Leaves the merged file in the staging folder, whatever the target file holds by now. */
function mergeStep(plan: ExportPlan, mergeProgram: string): string[] {
  const changed = [`grep -qs '[^[:space:]]' "$file"`, '! cmp -s "$stage/merged" "$file"'];
  if (plan.existing) {
    changed.push(`! { sha256sum || shasum -a 256; } < "$file" 2>/dev/null | grep -q ${sha256Of(plan.existing)}`);
  }
  const merge = plan.merged.path.endsWith(".md")
    ? [`stop "$file exists, and is not what Hookline was shown. ${ASK_FOR_PASTE}"`]
    : [
        // On Windows, python3 is often a stub that runs nothing.
        "python=python3; python3 -V >/dev/null 2>&1 || python=python",
        `"$python" -V >/dev/null 2>&1 || stop "merging into $file needs python3. ${ASK_FOR_PASTE}"`,
        stage("job.json", mergeJob(plan)),
        stage("merge.py", mergeProgram),
        `"$python" "$stage/merge.py" "$stage/job.json" "$file" > "$stage/merged" || stop "could not merge into $file. ${ASK_FOR_PASTE}"`,
      ];
  return [`if ${changed.join(" &&\n  ")}; then`, ...merge, "fi"];
}

function putScript({ path, executable, onlyIfMissing }: ExportFile, index: number): string {
  const put = `put ${index} ${shellPath(path)}`;
  if (onlyIfMissing) return `[ -e ${shellPath(path)} ] || ${put}`;
  return executable ? `${put}; chmod +x ${shellPath(path)}` : put;
}

const versions = (fingerprints: string[] = []): string => shellQuote(fingerprints.join(" "));

export const keptRecord = (path: string): string =>
  `Kept       ${path}, which has other forms and tests. To add yours, import this folder and export the changes.`;

/** Someone else's forms and tests are no reason to stop, and are never written over. */
function putRecord({ path, replaces }: ExportFile): string {
  return `if ours record ${shellPath(path)} ${versions(replaces)}; then put record ${shellPath(path)}; else echo ${shellQuote(keptRecord(path))}; fi`;
}

/**
 * One command to paste into bash or zsh. It runs in a shell of its own, so stopping never closes the user's; and as one
 * function, so a paste that was cut short does nothing. Every check comes before the first write.
 * `mergeProgram` is the text of `merge.py`.
 */
export function installerFor(plan: ExportPlan, mergeProgram: string, { replaceScripts = false } = {}): string {
  const { scope } = TARGETS[plan.target.layer];
  const records = plan.record ? [plan.record] : [];
  const checks = plan.scripts.flatMap(({ path, onlyIfMissing, replaces }, index) => [
    `writable ${shellPath(path)}`,
    ...(replaceScripts || onlyIfMissing ? [] : [`vacant ${index} ${shellPath(path)} ${versions(replaces)}`]),
  ]);
  const body = [
    "install_hooks() {",
    "set -eu",
    `file=${shellPath(plan.merged.path)}`,
    "stage=$(mktemp -d); trap 'rm -rf \"$stage\"' EXIT",
    "",
    ...plan.scripts.flatMap(({ path, text }, index) => [`# ${path}`, stage(String(index), text), ""]),
    ...records.flatMap(({ path, text }) => [`# ${path}`, stage("record", text), ""]),
    `# ${plan.merged.path}`,
    stage("merged", plan.merged.text),
    "",
    FUNCTIONS,
    ...(scope === "project" || scope === "plugin"
      ? [`[ ! . -ef "\${HOME:-/}" ] || stop "run this in ${SCOPE_FOLDERS[scope]}, not in your home folder."`]
      : []),
    'writable "$file"',
    ...checks,
    ...records.map(({ path }) => `writable ${shellPath(path)}`),
    ...mergeStep(plan, mergeProgram),
    "",
    ...plan.scripts.map(putScript),
    'put merged "$file"',
    ...records.map(putRecord),
    "echo 'Done. Type /hooks in Claude Code to see them.'",
    "}",
    "install_hooks < /dev/null",
  ].join("\n");
  const delimiter = delimiterFor(body, "END_OF_INSTALLER");
  return `${scope === "managed" ? "sudo " : ""}sh <<'${delimiter}'\n${body}\n${delimiter}\n`;
}
