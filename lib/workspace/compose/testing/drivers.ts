// Small programs that put many questions to a helper in one run, and print a 1 or a 0 for each.
import { shellQuote } from "@/lib/shell/quote";

const bash = (questions) =>
  [
    "set -eu",
    "source lib/commands.sh",
    'ask() (use_shell_of "{\\"tool_name\\":\\"$3\\"}"; if runs "$1" "$2"; then printf 1; else printf 0; fi)',
    ...questions.map((question) => `ask ${question.map(shellQuote).join(" ")}`),
  ].join("\n");

const python = (questions) => `from lib.commands import runs
for question in ${JSON.stringify(questions)}:
    print(int(runs(*question)), end="")`;

const node = (questions) => `import { runs } from "./lib/commands.mjs";
for (const question of ${JSON.stringify(questions)}) process.stdout.write(runs(...question) ? "1" : "0");`;

export const DRIVERS = [
  { extension: "sh", program: "bash", write: bash },
  { extension: "py", program: "python3", write: python },
  { extension: "mjs", program: "node", write: node },
];
