import { isJsonObject } from "@/lib/claude/protocol/json";
import type { PayloadField } from "@/lib/claude/protocol/payloads";
import { HOME } from "@/lib/machine/paths";
import { isPathField } from "../check";
import { valuesOf } from "../list";
import { samplesOf } from "../pattern/sample";
import { splitWords } from "../runs";
import type { CheckedCondition } from "./evaluate";

const MAX_CANDIDATES = 120;
const OPERANDS = new Map([["rm", "build"]]);

function inOurHome({ test, value }: CheckedCondition, sample: string): string {
  return test === "glob" && value.includes("~/") ? sample.replace(/^\/home\/example(?=\/)/, HOME) : sample;
}

/** Texts that are likely to pass a condition's test, leaving "not" aside. */
export function textsFor(condition: CheckedCondition): string[] {
  const { check, test, field } = condition;
  if (check.kind === "broken" || check.kind === "yes") return [];
  if (test === "only") return valuesOf(condition).map((value) => splitWords(value).join(" "));
  if (check.kind === "matches") return samplesOf(check.pattern).map((text) => inOurHome(condition, text));
  if (check.kind === "runs") {
    return check.commands.map((words) => {
      const [program = "", ...rest] = words.map((word) => word.split("|")[0]);
      const operand = rest.every((word) => word?.startsWith("-")) ? OPERANDS.get(program) : undefined;
      return [program, ...rest, operand].filter(Boolean).join(" ");
    });
  }
  if (check.kind === "is" || !isPathField(field)) return [check.text];
  return [check.text.replace(/^\//, "").replace(/\/$/, "/example.ts"), check.text];
}

function unrelatedTexts(field: string): (string | undefined)[] {
  if (isPathField(field)) return [undefined, "README.md", "docs/notes.txt"];
  return field.endsWith(".command") ? ["ls", undefined] : [undefined, "hello"];
}

/** Close to a match without being one, which proves more than something unrelated. */
function nearMisses({ test }: CheckedCondition, [text]: string[]): string[] {
  if (text === undefined) return [];
  if (test === "runs") return [`echo "${text}"`];
  return test === "only" ? [`${text} && rm -rf build`] : [];
}

function combinations(texts: string[], field: string): string[] {
  const joints = isPathField(field) ? ["/", ""] : field.endsWith("command") ? [" ", " && ", ""] : [" ", ""];
  return joints.flatMap((joint) => [
    ...texts.flatMap((first) => texts.filter((second) => second !== first).map((second) => first + joint + second)),
    texts.join(joint),
    texts.toReversed().join(joint),
  ]);
}

/** A structured example with its last string swapped, so that it keeps a real shape. */
function withText(example: unknown, text: string): unknown {
  if (Array.isArray(example)) return example.map((item) => withText(item, text));
  if (!isJsonObject(example)) return typeof example === "string" ? text : example;
  const key = Object.keys(example).findLast((name) => typeof example[name] === "string");
  return key === undefined ? example : { ...example, [key]: text };
}

/** Values worth trying in one field, the most natural first. `undefined` leaves the example as it is. */
export function candidatesFor(
  field: string,
  conditions: CheckedCondition[],
  current: unknown,
  known?: PayloadField,
): unknown[] {
  if (known?.type === "boolean") return [undefined, true, false];
  if (known?.values) return [...known.values];
  const texts = conditions.map(textsFor);
  const firsts = texts.flatMap((each) => each.slice(0, 1));
  const all = [
    ...firsts,
    ...conditions.flatMap((condition, at) => nearMisses(condition, texts[at] ?? [])),
    ...unrelatedTexts(field),
    ...texts.flat(),
    ...combinations(firsts, field),
    ...firsts.flatMap((text) => combinations([text, "example"], field)),
  ].slice(0, MAX_CANDIDATES);
  if (known?.type === "number")
    return [...all.filter((text) => /^\d{1,9}$/.test(text ?? "")).map(Number), undefined, 1, 250];
  const isStructured = typeof current === "object" && current !== null;
  if (isStructured) return all.map((text) => (text === undefined ? text : withText(current, text)));
  return known?.type === "object" || known?.type === "array" ? [undefined] : all;
}
