import { sha256Of } from "@/lib/workspace/known-hooks";
import type { ExportFile } from "./bundle";
import { ASK_FOR_PASTE, keptRecord, mergeJob } from "./installer";
import type { ExportPlan } from "./plan";
import { SCOPE_FOLDERS, TARGETS } from "./targets";

/** Windows PowerShell misreads a saved script outside ASCII, and a console acts on tabs. */
const PLAIN_LINE = /^[ -~]*$/;
const PLAIN_LINES = /^(?!'@)([ -~]|\n(?!'@))*\n$/;

function encoded(text: string): string {
  const base64 = btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
  return `($utf8.GetString([Convert]::FromBase64String('${base64.replace(/.{100}/g, "$&\n")}')))`;
}

const quoted = (text: string): string => (PLAIN_LINE.test(text) ? `'${text.replaceAll("'", "''")}'` : encoded(text));

/** The text byte for byte, as readably as pasting allows. A paste may end its lines in any way. */
const literal = (text: string): string => (PLAIN_LINES.test(text) ? `(Lines @'\n${text}'@)` : encoded(text));

const FUNCTIONS = String.raw`$utf8 = New-Object Text.UTF8Encoding $false
function Lines($text) { ($text -replace '\r\n?', [string][char]10) + [char]10 }
function Halt($why) { throw "Stopped: $why Nothing was changed." }
function Place($path) {
  if ($path.StartsWith('~/')) { return [IO.Path]::Combine($HOME, $path.Substring(2)) }
  [IO.Path]::Combine($PWD.ProviderPath, $path)
}
function Exists($path) { [IO.File]::Exists((Place $path)) }
function Content($path) { if (Exists $path) { $utf8.GetString([IO.File]::ReadAllBytes((Place $path))) } else { '' } }
function Same($path, $text) { (Exists $path) -and (Content $path).Equals($text) }
function Digest($text) {
  -join ([Security.Cryptography.SHA256]::Create().ComputeHash($utf8.GetBytes($text)) | ForEach-Object { $_.ToString('x2') })
}
function Writable($path) {
  $nearest = Place $path
  if ([IO.Directory]::Exists($nearest)) { Halt "$path is a folder." }
  while (-not (Test-Path -LiteralPath $nearest)) { $nearest = [IO.Path]::GetDirectoryName($nearest) }
  try {
    if (Exists $path) { [IO.File]::OpenWrite($nearest).Close() }
    else { [IO.File]::Create([IO.Path]::Combine($nearest, [IO.Path]::GetRandomFileName()), 1, 'DeleteOnClose').Close() }
  } catch { Halt "you may not write to $nearest." }
}
function Ours($path, $text, $versions) {
  # Git for Windows checks files out with CRLF.
  $found = (Content $path) -replace '\r\n', [string][char]10
  -not (Exists $path) -or (Same $path $text) -or $found.Equals($text) -or $versions.Contains((Digest $found).Substring(0, 8))
}
function Vacant($path, $text, $versions) {
  if (Ours $path $text $versions) { return }
  Halt "$path exists and differs. Move it away, or tick ""Replace scripts"" in Hookline's Export dialog."
}
function Put($path, $text) {
  if (Same $path $text) { return "Unchanged  $path" }
  if (Exists $path) {
    $backup = "$path.backup-$(Get-Date -Format yyyyMMdd-HHmmss-fff)"
    [IO.File]::Copy((Place $path), (Place $backup))
    "Backed up  $backup"
  }
  $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName((Place $path)))
  [IO.File]::WriteAllText((Place $path), $text, $utf8)
  "Wrote      $path"
}
function Runnable($path) { if ($env:OS -ne 'Windows_NT') { chmod +x (Place $path) } }
function Merge($path, $job, $program, $advice) {
  $ErrorActionPreference = 'Continue'
  # The Store's stubs have Python's names, and run nothing.
  $python = 'py', 'python', 'python3' | Where-Object { (Get-Command $_ -ErrorAction Ignore) -and "$(& $_ -V 2>&1)" -match '^Python 3' } | Select-Object -First 1
  if (-not $python) { Halt "merging into $path needs Python. $advice" }
  $stage = [IO.Directory]::CreateDirectory([IO.Path]::Combine([IO.Path]::GetTempPath(), [IO.Path]::GetRandomFileName())).FullName
  try {
    [IO.File]::WriteAllText("$stage/job.json", $job, $utf8)
    [IO.File]::WriteAllText("$stage/merge.py", $program, $utf8)
    & $python "$stage/merge.py" "$stage/job.json" (Place $path) "$stage/merged"
    if ($LASTEXITCODE -ne 0) { Halt "could not merge into $path. $advice" }
    Content "$stage/merged"
  } finally { [IO.Directory]::Delete($stage, $true) }
}`;

/** Leaves the merged text in `$merged`, whatever the target file holds by now. */
function mergeStep(plan: ExportPlan, mergeProgram: string): string[] {
  const shown = sha256Of(plan.existing.replace(/[\r\uFEFF]/g, ""));
  const merge = plan.merged.path.endsWith(".md")
    ? `Halt ("$file exists, and is not what Hookline was shown. " + ${quoted(ASK_FOR_PASTE)})`
    : `$merged = Merge $file ${literal(mergeJob(plan))} ${literal(mergeProgram)} ${quoted(ASK_FOR_PASTE)}`;
  return [
    String.raw`$found = (Content $file) -replace '[\r\uFEFF]'`,
    `if ($found.Trim() -and -not (Same $file $merged) -and (Digest $found) -ne '${shown}') {`,
    merge,
    "}",
  ];
}

const versions = ({ replaces = [] }: ExportFile): string => quoted(replaces.join(" "));

function putScript({ path, executable, onlyIfMissing }: ExportFile, index: number): string {
  const put = `Put ${quoted(path)} $text${index}`;
  if (onlyIfMissing) return `if (-not (Exists ${quoted(path)})) { ${put} }`;
  return executable ? `${put}; Runnable ${quoted(path)}` : put;
}

function putRecord(record: ExportFile): string {
  const path = quoted(record.path);
  return `if (Ours ${path} $record ${versions(record)}) { Put ${path} $record } else { ${quoted(keptRecord(record.path))} }`;
}

/** `installerFor` for a machine without `sh`. It is one block, so a paste that was cut short does nothing. */
export function powerShellInstallerFor(
  plan: ExportPlan,
  mergeProgram: string,
  { replaceScripts = false } = {},
): string {
  const { scope } = TARGETS[plan.target.layer];
  const records = plan.record ? [plan.record] : [];
  const define = (name: string, { path, text }: Pick<ExportFile, "path" | "text">): string =>
    `# ${path.replace(/[^ -~]/g, "?")}\n$${name} = ${literal(text)}\n`;
  const checks = plan.scripts.flatMap((script, index) =>
    replaceScripts || script.onlyIfMissing ? [] : [`Vacant ${quoted(script.path)} $text${index} ${versions(script)}`],
  );
  return [
    "& {",
    "$ErrorActionPreference = 'Stop'",
    FUNCTIONS,
    "",
    ...plan.scripts.map((script, index) => define(`text${index}`, script)),
    ...records.map((record) => define("record", record)),
    define("merged", plan.merged),
    `$file = ${quoted(plan.merged.path)}`,
    ...(scope === "project" || scope === "plugin"
      ? [
          `if ($PWD.ProviderPath -eq $HOME) { Halt ${quoted(`run this in ${SCOPE_FOLDERS[scope]}, not in your home folder.`)} }`,
        ]
      : []),
    ...[plan.merged, ...plan.scripts, ...records].map(({ path }) => `Writable ${quoted(path)}`),
    ...checks,
    ...mergeStep(plan, mergeProgram),
    "",
    ...plan.scripts.map(putScript),
    "Put $file $merged",
    ...records.map(putRecord),
    "'Done. Type /hooks in Claude Code to see them.'",
    "}\n",
  ].join("\n");
}
