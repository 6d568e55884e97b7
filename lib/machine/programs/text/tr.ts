import { CHARACTER_CLASSES } from "../../regex/syntax";
import { toByteString, unescapeText } from "../lines";
import { Failure } from "../options";
import { utility } from "../utility";

const BYTES = Array.from({ length: 256 }, (_, code) => code);
const CHARACTER = String.raw`\\[0-7]{1,3}|\\[^]|[^]`;
const TOKEN = new RegExp(String.raw`\[:(\w+):\]|\[(${CHARACTER})\*(\d*)\]|(${CHARACTER})(?:-(${CHARACTER}))?`, "g");

function classMembers(name: string): number[] {
  const source = CHARACTER_CLASSES.get(name);
  if (!source) throw new Failure(`invalid character class ‘${name}’`);
  const members = new RegExp(`[${source}]`, "u");
  return BYTES.filter((code) => code < 128 && members.test(String.fromCharCode(code)));
}

/** Sets are of bytes, so GNU tr cuts multibyte characters apart and so does this. */
function parseSet(text: string, fillTo = 0): number[] {
  const code = (token: string): number => unescapeText(token, (character) => character).charCodeAt(0);
  return [...toByteString(text).matchAll(TOKEN)].flatMap(([, name, repeated, times, low = "", high]) => {
    if (name) return classMembers(name);
    if (repeated) return Array<number>(Math.min(Number(times) || fillTo, BYTES.length)).fill(code(repeated));
    if (high && code(high) < code(low))
      throw new Failure(`range-endpoints of '${low}-${high}' are in reverse collating sequence order`);
    return BYTES.slice(code(low), code(high ?? low) + 1);
  });
}

export const tr = utility(
  { options: "c|C|complement d|delete s|squeeze-repeats t|truncate-set1", unreproduced: "", stopAtOperand: true },
  (call) => {
    const [deleting, squeezing] = [call.has("d"), call.has("s")];
    const needed = deleting === squeezing ? 2 : 1;
    const [first = "", second] = call.requireOperands(needed, deleting && !squeezing ? 1 : 2);
    const listed = parseSet(first);
    const from = call.has("c") ? BYTES.filter((code) => !listed.includes(code)) : listed;
    const to = second === undefined ? undefined : parseSet(second, from.length);
    const table = [...BYTES];
    if (to?.length === 0 && from.length > 0 && !deleting && !call.has("t"))
      throw new Failure("when not truncating set1, string2 must be non-empty");
    for (const [index, code] of from.entries())
      table[code] = deleting ? -1 : (to?.[index] ?? (call.has("t") ? code : (to?.at(-1) ?? code)));
    const squeezed = new Set(squeezing ? (to ?? from) : []);
    const output: number[] = [];
    for (const byte of call.read("-")) {
      const code = table[byte] ?? byte;
      if (code >= 0 && !(squeezed.has(code) && output.at(-1) === code)) output.push(code);
    }
    call.print(Uint8Array.from(output));
  },
);
