// Apart from the writer, so that the page loads the schemas only when it has a document to read.
import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { isJsonObject } from "@/lib/claude/protocol/json";
import { describeProblem, parseJson, TOO_DEEP, tooDeepAt } from "@/lib/claude/settings/json";
import { unpackBaseline } from "./baseline";
import { DEFAULT_ENVIRONMENT, EMPTY_WORKSPACE } from "./defaults";
import { checkFiles, checkPaths, checkVersion } from "./document";
import { workspaceSchema, type Workspace } from "./format";

/** A saved test wraps its payload in this many levels, which do not count against the payload. */
const ENVELOPE_LEVELS = 10;

function parse(text: string): unknown {
  if (tooDeepAt(text, INPUT_LIMITS.nesting + ENVELOPE_LEVELS) !== undefined)
    throw new InputError(`It cannot be read: ${TOO_DEEP}.`);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    const { problem } = parseJson(text);
    throw new InputError(problem ? `It is damaged at ${describeProblem(problem)}.` : "It is empty.");
  }
}

/** The one way in. Throws an InputError whose message speaks of the link or file as "it". */
export function readDocument(text: string): Workspace {
  const document = parse(text);
  const { hookline, environment = {}, ...fields } = isJsonObject(document) ? document : {};
  checkVersion(hookline);
  if (isJsonObject(fields.files)) checkPaths(Object.keys(fields.files));
  const result = workspaceSchema.safeParse({
    ...EMPTY_WORKSPACE,
    ...fields,
    ...unpackBaseline(fields),
    environment: isJsonObject(environment) ? { ...DEFAULT_ENVIRONMENT, ...environment } : environment,
  });
  if (!result.success)
    throw new InputError(`It is damaged: "${result.error.issues[0]?.path.join(".")}" is missing or has a wrong value.`);
  checkFiles(result.data.files);
  const { files = {}, roots = [] } = result.data.baseline ?? {};
  checkPaths(roots.map(({ folder }) => `~/${folder}file`));
  for (const path of Object.keys(files)) checkPaths([path]);
  return result.data;
}
