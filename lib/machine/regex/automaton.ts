import { ANCHOR_SOURCES } from "./native";
import { RegexError, type Pattern } from "./syntax";

export type State = { visited: number } & (
  | { type: "consume"; accepts: (code: number) => boolean; next: State }
  | { type: "assert"; holds: RegExp; next: State }
  | { type: "save"; slot: number; next: State }
  | { type: "fork"; preferred: State; next: State }
  | { type: "accept" }
);

const MOST_STATES = 200_000;

function characterTest(source: string, flags: string): (code: number) => boolean {
  const expression = new RegExp(source, flags);
  const known: boolean[] = [];
  return (code) => (known[code] ??= expression.test(String.fromCodePoint(code)));
}

/** Thompson's construction. Group `n` saves its ends in slots `2n` and `2n + 1`. */
export function buildAutomaton(root: Pattern, flags: string): State {
  const tests = new Map<string, (code: number) => boolean>();
  let size = 0;

  function repeat({ min, max, body }: Pattern & { type: "repeat" }, next: State): State {
    let state = next;
    if (max === Infinity) {
      const loop: State = { type: "fork", preferred: next, next, visited: 0 };
      loop.preferred = build(body, loop);
      state = loop;
    } else {
      for (let count = min; count < max; count++)
        state = { type: "fork", preferred: build(body, state), next, visited: 0 };
    }
    for (let count = 0; count < min; count++) state = build(body, state);
    return state;
  }

  function build(pattern: Pattern, next: State): State {
    if (++size > MOST_STATES) throw new RegexError("Regular expression too big");
    switch (pattern.type) {
      case "set": {
        const accepts = tests.get(pattern.source) ?? characterTest(pattern.source, flags);
        tests.set(pattern.source, accepts);
        return { type: "consume", accepts, next, visited: 0 };
      }
      case "anchor":
        return { type: "assert", holds: new RegExp(ANCHOR_SOURCES[pattern.anchor], `${flags}y`), next, visited: 0 };
      case "sequence":
        return pattern.items.reduceRight((rest, item) => build(item, rest), next);
      case "choice":
        return pattern.items
          .map((item) => build(item, next))
          .reduceRight((rest, preferred) => ({ type: "fork", preferred, next: rest, visited: 0 }));
      case "group": {
        const close: State = { type: "save", slot: pattern.index * 2 + 1, next, visited: 0 };
        return { type: "save", slot: pattern.index * 2, next: build(pattern.body, close), visited: 0 };
      }
      case "repeat":
        return repeat(pattern, next);
      case "backreference":
        throw new RegexError("Invalid back reference");
    }
  }

  return build(root, { type: "accept", visited: 0 });
}
