import { lineCounter } from "@/lib/claude/settings/text/lines";
import type { Workspace } from "./format";

export interface Secret {
  /** A file and line, or another part of the workspace. */
  where: string;
  kind: string;
}

/** A mix of letters and digits, which a placeholder such as `$TOKEN` or `your-key-here` is not. */
const RANDOM = String.raw`(?=[\w+/.-]{0,60}\d)(?=[\w+/.-]{0,60}[a-z])[\w+/.-]`;

const KINDS: [string, RegExp][] = [
  ["a private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n){1,4}[\w+/]{16}/g],
  ["an API key", /\b(?:sk-(?=[\w-]{0,60}\d)[\w-]{20}|[sr]k_live_\w{16}|AIza[\w-]{35})/g],
  ["an AWS access key", /\b(?:AKIA|ASIA)(?![A-Z\d]{9}EXAMPLE)[A-Z\d]{16}\b/g],
  [
    "an access token",
    /\b(?:gh[pousr]_\w{30}|github_pat_\w{30}|glpat-[\w-]{20}|xox[abprs]-[\w-]{10}|npm_\w{36}|eyJ[\w-]{10,500}\.eyJ)/g,
  ],
  [
    "a webhook address",
    /hooks\.slack\.com\/services\/\w+\/\w+\/\w{8}|discord(?:app)?\.com\/api\/webhooks\/\d+\/[\w-]{20}/g,
  ],
  ["a password in a URL", /:\/\/[^\s:/@]{1,80}:[^\s@/$]{4,80}@/g],
  ["a bearer token", new RegExp(String.raw`\bBearer ${RANDOM}{16}`, "gi")],
  [
    "a password or key",
    new RegExp(
      String.raw`(?:secret|token|passw(?:or)?d|api[_-]?key)\w{0,20}\\?["']?\s{0,3}[:=]\s{0,3}\\?["']?${RANDOM}{8}`,
      "gi",
    ),
  ],
];

/** The first kind found on each line. */
export function kindsByLine(text: string): Map<number, string> {
  const lineAt = lineCounter(text);
  const found = new Map<number, string>();
  for (const [kind, pattern] of KINDS) {
    for (const { index } of text.matchAll(pattern)) if (!found.has(lineAt(index))) found.set(lineAt(index), kind);
  }
  return found;
}

const PART_NAMES = new Map([
  ["environment", "the environment"],
  ["event", "the event's payload"],
  ["session", "the session"],
  ["tests", "a saved test"],
  ["parkedHooks", "a switched-off hook"],
  ["rules", "a hook's form"],
  ["recipes", "a recipe's form"],
]);

/** Everything in a workspace that looks like a secret. The secrets themselves are not repeated. */
export function findSecrets({ files, baseline, ...parts }: Pick<Workspace, "files"> & Partial<Workspace>): Secret[] {
  const inFiles = Object.entries(files).flatMap(([path, { text }]) =>
    [...kindsByLine(text)].map(([line, kind]) => ({ where: `${path}, line ${line}`, kind })),
  );
  const elsewhere = Object.entries(parts).flatMap(([key, part]) =>
    [...kindsByLine(JSON.stringify(part ?? null)).values()].map((kind) => ({
      where: PART_NAMES.get(key) ?? key,
      kind,
    })),
  );
  return [...inFiles, ...elsewhere];
}
