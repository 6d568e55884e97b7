import { WRAPPERS, type Wrapper } from "./wrappers";

interface View {
  sees: (wrapper: Wrapper, next: string) => boolean;
  /** `/usr/bin/env` is not taken for `env`. */
  bareNamesOnly?: true;
}

function dropsIt({ claude }: Wrapper, next: string): boolean {
  if (claude === "drops when joined") return !/^-\w$/.test(next);
  return claude === "drops" || (claude === "drops when bare" && !next.startsWith("-"));
}

/** Who is reading the command, which decides what is looked past. */
const VIEWS = {
  everything: { sees: () => true },
  /** A runner stays, as the interpreter of the script that it is handed. */
  hookScripts: { sees: ({ runner }) => !runner },
  claudeRules: {
    sees: dropsIt,
    bareNamesOnly: true,
  },
  claudeDenyRules: {
    sees: (wrapper, next) =>
      wrapper.claude !== undefined && (wrapper.claude !== "drops when joined" || dropsIt(wrapper, next)),
  },
} satisfies Record<string, View>;

const lists = (options: string | undefined, option: string): boolean => options?.split(" ").includes(option) ?? false;

/** Where the wrapper's command starts, given where its own arguments do. Undefined when it starts none. */
function commandAfter(
  { valued, inert, scripted, operands = [], assigns }: Wrapper,
  words: string[],
  from: number,
): number | undefined {
  let at = from;
  for (let word = words[at]; word?.startsWith("-"); word = words[at]) {
    at++;
    if (word === "--") break;
    const options = word.startsWith("--") ? [word] : Array.from(word.slice(1), (letter) => `-${letter}`);
    const startsNone = (option = ""): boolean => lists(inert, option) || lists(scripted, option);
    // In a cluster, what follows the first letter that takes a value is that value.
    const first = options.findIndex((option) => lists(valued, option) || startsNone(option));
    if (startsNone(options[first])) return undefined;
    if (first !== -1 && first === options.length - 1) at++;
  }
  at += operands.length;
  while (assigns && /^\w+=/.test(words[at] ?? "")) at++;
  return words[at]?.startsWith("-") === false ? at : undefined;
}

/** Which of a simple command's words is the program that runs in the end: 2 in `timeout 5 ./hook.sh`. */
export function programIndex(words: string[], view: keyof typeof VIEWS = "everything"): number {
  const { sees, bareNamesOnly }: View = VIEWS[view];
  for (let at = 0; ;) {
    const [written = "", next = ""] = words.slice(at, at + 2);
    const program = bareNamesOnly ? written : written.replace(/^(\/[\w.-]+)*\/s?bin\//, "");
    const wrapper = WRAPPERS.find(({ name }) => name === program || name === `${program} ${next}`);
    const start = wrapper && sees(wrapper, next) && commandAfter(wrapper, words, at + wrapper.name.split(" ").length);
    if (!start) return at;
    at = start;
  }
}
