import { attempt } from "@/lib/claude/input-error";
import { parseJson, sameJson } from "@/lib/claude/settings/json";
import { checkFiles } from "./document";
import type { Workspace } from "./format";
import { avoidNameClashes } from "./name-clashes";
import { joinLines, joinValues } from "./three-way";

/** Half of one scenario and half of another would be neither, so a later change to these stands whole. */
const WHOLE_FIELDS = ["name", "mode", "event", "session"];

const valueOf = (text: string): unknown =>
  text.trim() === "" || parseJson(text).problem ? undefined : JSON.parse(text.replace(/^\uFEFF/, ""));

/** JSON is joined by value, since lines that join cleanly can still put a hook in the wrong group. */
function joinTexts(path: string, base: string, ours: string, theirs: string): string {
  const values = path.endsWith(".json") ? [base, ours, theirs].map(valueOf) : [undefined];
  if (values.includes(undefined)) return joinLines(base, ours, theirs);
  const joined = joinValues(values[0], values[1], values[2]);
  const byLine = attempt(() => joinLines(base, ours, theirs)).value;
  if (byLine !== undefined && sameJson(valueOf(byLine), joined)) return byLine;
  const text = `${JSON.stringify(joined, null, /^[ \t]+/m.exec(ours)?.[0] ?? 2)}\n`;
  return ours.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

export function joinFile(base: unknown, ours: unknown, theirs: unknown, path = ""): unknown {
  return joinValues(base, ours, theirs, (was, our, their, key) =>
    key === "text" && typeof was === "string" && was !== our && was !== their
      ? joinTexts(path, was, String(our), String(their))
      : joinValues(was, our, their),
  );
}

function joinField(base: unknown, ours: unknown, theirs: unknown, key = ""): unknown {
  if (WHOLE_FIELDS.includes(key)) return sameJson(base, ours) && !sameJson(base, theirs) ? theirs : ours;
  return joinValues(base, ours, theirs, key === "files" ? joinFile : undefined);
}

/** Takes back one edit and keeps all that came after it. Throws an InputError if the two cannot both hold. */
export function takeBack({ before, after }: { before: Workspace; after: Workspace }, current: Workspace): Workspace {
  // A script that returns may find its name taken by a newer one.
  const newer = Object.entries(current.files).filter(([path]) => !Object.hasOwn(after.files, path));
  const returning = avoidNameClashes(before, { ...current, files: Object.fromEntries(newer) });
  const result = joinValues(after, current, returning, joinField) as Workspace;
  checkFiles(result.files);
  return result;
}
