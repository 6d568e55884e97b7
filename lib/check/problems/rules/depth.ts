import { quote } from "@/lib/claude/protocol/reasons";
import { isComplete } from "../code/blocking";
import { keysIn, literalAround, literalAt, type Key } from "../code/literal";
import { NEST, regrouped } from "../code/regroup";
import type { Source, TextEdit } from "../code/source";
import { inSource, rewrite, type Draft, type Remedy, type SourceCheck } from "../draft";
import type { Hook } from "../hook";

/** The `hookSpecificOutput` that a key is written in. */
const nestOf = (key: Key): Key | undefined =>
  keysIn(key.source, NEST).find(({ end }) => end === literalAround(key)?.start);

function editFor(hook: Hook, key: Key): TextEdit[] {
  const outer = nestOf(key) ?? key;
  const answer = literalAround(outer);
  const isNested =
    answer && /["'\w]\s*:\s*$/.test(outer.source.bare.slice(Math.max(answer.start - 40, 0), answer.start));
  const edit = answer && !isNested && regrouped(hook, outer, answer);
  return edit ? [edit] : [];
}

/** A literal that looks like a whole answer may be put under `hookSpecificOutput` later. */
function nestsLater(source: Source): boolean {
  const inPlace = keysIn(source, NEST).filter((key) => literalAt(key, key.end));
  return source.bare.split(NEST).length - 1 > inPlace.length;
}

/** Moves the field with this name, and its neighbours, in every answer that has it in the wrong place. */
export function moveToItsDepth(hook: Hook, name: string): Remedy | undefined {
  const keys = hook.sources.flatMap((source) => keysIn(source, name));
  const isSure = keys.length === 1 || !hook.sources.some(nestsLater);
  const wrong = keys.filter((key) => (isSure || nestOf(key)) && editFor(hook, key).length > 0);
  const [first] = wrong;
  if (!first) return undefined;
  const edits = wrong.filter(({ source }) => source === first.source).flatMap((key) => editFor(hook, key));
  const isRenamed = name === "decision" && edits[0]?.text.includes("permissionDecision");
  const outward = isRenamed ? "Make it permissionDecision" : "Move it to the top level";
  return rewrite(nestOf(first) ? outward : "Nest it in hookSpecificOutput", first.source, ...edits);
}

export const wrongDepth = (hook: Hook, name: string): Pick<Draft, "rule" | "title" | "fix"> => ({
  rule: "json-at-wrong-depth",
  title: `${quote(name)} is at the wrong depth of the answer`,
  fix: moveToItsDepth(hook, name),
});

/** Before any run gets there: a decision that is written where the event does not look for it. */
export const misplacedDecision: SourceCheck = (source, hooks) => {
  const [hook] = hooks;
  const isRead = (name: string): boolean => hooks.some(({ spec }) => spec.specific?.some((each) => each === name));
  const neverNests = isComplete(hook) && !hook.sources.some(({ code }) => code.includes(NEST));
  const outside =
    neverNests && isRead("permissionDecision") && keysIn(source, "permissionDecision").find(literalAround);
  const isAlone = (key: Key): boolean =>
    !literalAround(key)?.entries.some(({ name }) => name === "permissionDecision") &&
    !literalAround(nestOf(key) ?? key)?.entries.some(({ name }) => name === "decision");
  const inside = !isRead("decision") && keysIn(source, "decision").find((key) => nestOf(key) && isAlone(key));
  const key = outside || inside;
  if (!key) return [];
  return [
    {
      ...wrongDepth(hook, outside ? "permissionDecision" : "decision"),
      severity: "warning",
      ...inSource(source, key.start),
      consequence: `It is dropped without a word, and decides nothing: it ${outside ? "belongs" : "is not read"} inside \`${NEST}\`.`,
      symptom: (_, { reasons }) => reasons.some(({ code }) => code === "wrong-depth"),
    },
  ];
};
