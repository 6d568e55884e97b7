import type { State } from "./automaton";
import type { Match, Regex } from "./syntax";

interface Thread {
  state: State;
  start: number;
  slots: number[];
}

/** Whether a match could start with a character, if every anchor held. */
function startTest(entry: State): (code: number) => boolean {
  const reached = new Set([entry]);
  for (const state of reached) {
    if (state.type === "accept") return () => true;
    if (state.type === "fork") reached.add(state.preferred);
    if (state.type !== "consume") reached.add(state.next);
  }
  const first = [...reached].filter((state) => state.type === "consume");
  const known: boolean[] = [];
  // Half of a surrogate pair says nothing about its character.
  return (code) => (known[code] ??= code >= 0xd800 || first.some((state) => state.accepts(code)));
}

/**
 * Follows every path at once, as GNU's tools do: the leftmost match is the longest one, and time grows with the
 * text's length. JavaScript's own engine takes the first alternative that fits, and can backtrack for ever.
 */
export function longestMatcher(entry: State, groupCount: number): Regex {
  const mayStartWith = startTest(entry);
  let step = 0;

  function follow(threads: Thread[], state: State, start: number, slots: number[], text: string, at: number): void {
    while (state.visited !== step) {
      state.visited = step;
      if (state.type === "consume" || state.type === "accept") {
        threads.push({ state, start, slots });
        return;
      }
      if (state.type === "fork") follow(threads, state.preferred, start, slots, text, at);
      else if (state.type === "save") {
        slots = slots.slice();
        slots[state.slot] = at;
      } else {
        state.holds.lastIndex = at;
        if (!state.holds.test(text)) return;
      }
      state = state.next;
    }
  }

  function search(text: string, from: number, anyMatch: boolean): (Thread & { end: number }) | undefined {
    let best: (Thread & { end: number }) | undefined;
    let threads: Thread[] = [];
    step++;
    for (let at = from; at <= text.length;) {
      if (!best && threads.length === 0) {
        while (at < text.length && !mayStartWith(text.charCodeAt(at))) at++;
        step++;
      }
      if (!best) follow(threads, entry, at, [], text, at);
      else if (threads.length === 0 || anyMatch) break;
      const code = text.codePointAt(at);
      const after = at + (code !== undefined && code > 0xffff ? 2 : 1);
      const survivors: Thread[] = [];
      step++;
      for (const thread of threads) {
        const { state, start, slots } = thread;
        if (best && start > best.start) break;
        if (state.type !== "consume") best = { state, start, slots, end: at };
        else if (code !== undefined && state.accepts(code)) follow(survivors, state.next, start, slots, text, after);
      }
      threads = survivors;
      at = after;
    }
    return best;
  }

  function exec(text: string, from = 0): Match | null {
    const best = search(text, from, false);
    if (!best) return null;
    const groups = Array.from({ length: groupCount }, (_, index) => {
      const end = best.slots[index * 2 + 3];
      return end === undefined ? undefined : text.slice(best.slots[index * 2 + 2], end);
    });
    const parts: [string, ...(string | undefined)[]] = [text.slice(best.start, best.end), ...groups];
    return Object.assign(parts, { index: best.start });
  }

  return { groupCount, exec, test: (text) => search(text, 0, true) !== undefined };
}
