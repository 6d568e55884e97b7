import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { scriptPaths } from "@/lib/claude/settings/scripts";
import { followMove } from "./follow-move";

const roots = { projectDir: "/home/user/project" };
const OLD = ".claude/hooks/a.sh";
const move = (handler, to, from = OLD) =>
  followMove(handler, roots, (path) =>
    path === from || path.startsWith(`${from}/`) ? to + path.slice(from.length) : path,
  );

test.each([
  [`"$CLAUDE_PROJECT_DIR"/${OLD} && ~/${OLD}`, `"$CLAUDE_PROJECT_DIR"/.claude/hooks/b.sh && ~/${OLD}`],
  [
    `echo ${OLD}; timeout 5 ./${OLD} ${OLD}.bak # ${OLD}`,
    `echo ${OLD}; timeout 5 ./.claude/hooks/b.sh ${OLD}.bak # ${OLD}`,
  ],
  [`cd .claude/hooks && ./a.sh`, `cd .claude/hooks && ./b.sh`],
  [`cd ~ && ${OLD}`, `cd ~ && ${OLD}`],
  [
    `S=${OLD}; [[ -x ${OLD} ]] && x=\`${OLD}\``,
    "S=.claude/hooks/b.sh; [[ -x .claude/hooks/b.sh ]] && x=`.claude/hooks/b.sh`",
  ],
  [`bash -c '${OLD} | cat'`, "bash -c '.claude/hooks/b.sh | cat'"],
  [`"$(git rev-parse --show-toplevel)/${OLD}"`, '"$(git rev-parse --show-toplevel)/.claude/hooks/b.sh"'],
])("a rename changes just the words of %s that name the script", (command, expected) => {
  expect(move({ command }, ".claude/hooks/b.sh").command).toBe(expected);
});

const NAMES = [
  "my guard.sh",
  "garde-é.sh",
  "a&b.sh",
  "it's.sh",
  '"q".sh',
  "$(echo x).sh",
  "`x`$HOME.sh",
  "*;{a,b}.sh",
  "-x.sh",
];
const PLACES = NAMES.flatMap((name) => [name, `.claude/hooks/${name}`, `~/my hooks/${name}`]);

test.each([
  `"$CLAUDE_PROJECT_DIR"/${OLD}`,
  `"\${CLAUDE_PROJECT_DIR}/${OLD}"`,
  OLD,
  `'./${OLD}'`,
  `~/project/${OLD}`,
  `/home/user/project/${OLD}`,
])("%s follows to any name, as one word that a real shell reads back", (command) => {
  const commands = PLACES.map((to) => move({ command }, to).command);
  expect(commands.map((command) => scriptPaths({ command }, roots))).toEqual(PLACES.map((to) => [to]));
  const env = { ...process.env, HOME: "/home/user", CLAUDE_PROJECT_DIR: roots.projectDir };
  const read = execFileSync("sh", ["-c", `printf '%s\\n' ${commands.join(" ")}`], { env, encoding: "utf8" });
  const paths = read.replace(/^(\.\/|\/home\/user\/project\/)/gm, "").replaceAll("/home/user", "~");
  expect(paths.trimEnd().split("\n")).toEqual(PLACES);
});

test("args are not quoted, and the home folder brings in a shell", () => {
  const handler = { command: "bash", args: [`\${CLAUDE_PROJECT_DIR}/${OLD}`, "$x"] };
  expect(move(handler, "a b.sh").args).toEqual(["${CLAUDE_PROJECT_DIR}/a b.sh", "$x"]);
  expect(move(handler, "~/a.sh")).toEqual({ command: 'bash "$HOME/a.sh" "\\$x"' });
});

test("a moved folder takes its cd along, and no word that only shares its name", () => {
  expect(move({ command: "npm test; cd test && ./a.sh" }, "my checks", "test").command).toBe(
    "npm test; cd 'my checks' && ./a.sh",
  );
});
