// `.claude/hookline.json`: what a repository's hooks do not say themselves. Claude Code never reads it.
import * as z from "zod/mini";
import { environmentSchema } from "@/lib/claude/environment";
import { InputError } from "@/lib/claude/input-error";
import { isJsonObject } from "@/lib/claude/protocol/json";
import { describeProblem, parseJson, sameJson } from "@/lib/claude/settings/json";
import { SettingsDocument } from "@/lib/claude/settings/text/document";
import { objectOf, type Path } from "@/lib/claude/settings/text/tree";
import { workspaceSchema } from "@/lib/workspace/format";

export const RECORD_NAME = "hookline.json";
export const RECORD_PATH = `.claude/${RECORD_NAME}`;
const RECORD_VERSION = 1;

/** The workspace's fields that hold a form for each script, by the script's path. */
export const FORM_FIELDS = ["rules", "recipes"];

const { shape } = workspaceSchema;
const formSchemas = Object.entries(shape).filter(([field]) => FORM_FIELDS.includes(field));

const recordSchema = z.looseObject({
  $schema: z.optional(z.string()),
  version: z.literal(RECORD_VERSION),
  name: z.optional(shape.name),
  ...(Object.fromEntries(formSchemas.map(([field, schema]) => [field, z.optional(schema)])) as object),
  parkedHooks: z.optional(shape.parkedHooks),
  environment: z.optional(z.partial(environmentSchema)),
  files: z.optional(shape.files),
  tests: z.optional(shape.tests),
});

export type HooklineRecord = z.infer<typeof recordSchema>;
/** The part that follows the workspace. */
export type RecordFields = Pick<HooklineRecord, "parkedHooks" | "environment" | "files" | "tests"> &
  Record<string, unknown>;

const FIELDS = [...FORM_FIELDS, "parkedHooks", "environment", "files", "tests"];

export function recordJsonSchema(): object {
  const description = "The forms, tests and test environment of the Claude Code hooks beside this file.";
  return { title: RECORD_PATH, description, ...z.toJSONSchema(recordSchema, { target: "draft-7" }) };
}

/** Throws an InputError whose message speaks of the file as "it". */
export function parseRecord(text: string): HooklineRecord {
  const { root, problem } = parseJson(text);
  if (problem && !problem.tolerable) throw new InputError(`It is damaged at ${describeProblem(problem)}.`);
  const fields = objectOf(root);
  if (typeof fields.version === "number" && fields.version > RECORD_VERSION)
    throw new InputError(`It is of version ${fields.version}, and needs a newer Hookline.`);
  const result = recordSchema.safeParse(fields);
  // The file's own order of keys is kept, so that writing it again moves nothing.
  if (result.success) return fields as HooklineRecord;
  throw new InputError(`It is damaged: "${result.error.issues[0]?.path.join(".")}" is missing or has a wrong value.`);
}

/** Rewrites as few items of a list as it can. */
function setList(document: SettingsDocument, path: Path, old: unknown[], items: unknown[]): void {
  const kept = old.filter((item) => items.some((other) => sameJson(item, other)));
  const onlyRemoves = sameJson(kept, items);
  for (let index = old.length - 1; index >= 0; index--) {
    if (onlyRemoves ? !kept.includes(old[index]) : index >= items.length) document.remove([...path, index]);
    else if (!onlyRemoves && !sameJson(old[index], items[index])) document.set([...path, index], items[index]);
  }
  document.appendAll(path, items.slice(old.length));
}

/** An `earlier` text is edited in place, so that its layout and unknown fields stay. */
export function writeRecord(fields: RecordFields, name: string, earlier?: string): string {
  if (earlier === undefined) return `${JSON.stringify({ version: RECORD_VERSION, name, ...fields }, null, 2)}\n`;
  const document = new SettingsDocument(RECORD_PATH, earlier);
  for (const field of FIELDS) {
    const [old, value] = [document.get([field]), fields[field]];
    if (Array.isArray(old) && Array.isArray(value)) setList(document, [field], old, value);
    else if (isJsonObject(old) && isJsonObject(value)) setMembers(document, field, old, value);
    else document.set([field], value);
  }
  return document.text;
}

function setMembers(
  document: SettingsDocument,
  field: string,
  old: Record<string, unknown>,
  members: Record<string, unknown>,
): void {
  for (const key of new Set([...Object.keys(members), ...Object.keys(old)]))
    if (!sameJson(old[key], members[key])) document.set([field, key], members[key]);
}
