import type { JsonObject } from "@/lib/claude/protocol/json";

/** A tool and its subject, then how it ended if it did not simply run. */
type Step = [tool: string, subject: string, ending?: "refused" | { error: string }];
type Turn = [prompt: string, steps: Step[], reply: string];

interface Story {
  project: string;
  branch: string;
  turns: Turn[];
}

const run = (...commands: string[]): Step[] => commands.map((command) => ["Bash", command]);
const read = (...paths: string[]): Step[] => paths.map((path) => ["Read", path]);
const edit = (...paths: string[]): Step[] => paths.flatMap((path): Step[] => [...read(path), ["Edit", path]]);

function feature(name: string, wish: string, more: Turn): Story {
  const [code, test] = [`src/${name}/index.ts`, `src/${name}/index.test.ts`];
  const failing: Step = ["Bash", `npm test -- ${name}`, { error: `Exit code 1\nFAIL ${test}` }];
  const change: Step[] = [
    ...run("git status", `ls src/${name}`),
    ["Grep", name],
    ...read("package.json", `src/${name}/types.ts`),
    ...edit(code),
    ["Write", test],
    failing,
    ...edit(code),
    ...run(`npm test -- ${name}`, "npm run lint", "npx tsc --noEmit"),
  ];
  const commit = run("git diff --stat", `git add -A && git commit -m "${wish}"`, `git push -u origin ${name}`);
  return {
    project: "shop",
    branch: name,
    turns: [[wish, change, "That is done, and the tests pass."], more, ["Commit and push it", commit, "Pushed."]],
  };
}

const STORIES: Story[] = [
  feature("cart", "Keep the cart after a reload", [
    "The build is stale. Start clean",
    run("rm -rf node_modules .next", "npm install", "npm run build"),
    "It builds again.",
  ]),
  feature("checkout", "Show tax at the checkout", [
    "Why does the payment call fail here?",
    [...read(".env", ".env.example"), ...run("grep -r PAYMENT_ src", "cat .env | grep PAYMENT"), ["Edit", ".env"]],
    "The key's name was misspelt.",
  ]),
  feature("search", "Let search forgive a typo", [
    "Bring the branch up to date",
    [...run("git fetch origin", "git rebase origin/main"), ["Bash", "git push --force origin search", "refused"]],
    "",
  ]),
  feature("orders", "Page the list of orders", [
    "Make the clean script safer",
    [
      ...run('grep -rn "rm -rf" scripts', "rm scripts/old-clean.sh"),
      ...edit("scripts/clean.sh"),
      ...run('git commit -am "Stop using rm -rf in the clean script"'),
    ],
    "It now moves the files to the trash.",
  ]),
  feature("images", "Load images lazily", [
    "Update the image library",
    [
      ...run("npm outdated", "npm install sharp@latest"),
      ...edit("package-lock.json"),
      ...run("rm -rf dist && npm run build"),
    ],
    "Updated.",
  ]),
  {
    project: "reports",
    branch: "main",
    turns: [
      [
        "The nightly report is empty. Find out why",
        [
          ...run("git log --oneline -10", "tail -50 logs/nightly.log", 'psql -c "select count(*) from orders"'),
          ...edit("reports/nightly.py", "migrations/0007_orders.sql"),
          ...run("uv run pytest -q", "find . -name __pycache__ -exec rm -rf {} +", "uv run ruff check ."),
          ["WebFetch", "https://example.com/docs/time-zones"],
        ],
        "It compared dates in two time zones.",
      ],
      ["Ship it", run('git commit -am "Compare dates in UTC"', "git push origin main"), "Pushed to main."],
      ["Throw my experiments away", [...run("git stash list"), ["Bash", "git reset --hard HEAD~3", "refused"]], ""],
    ],
  },
];

const FIRST_DAY = Date.UTC(2026, 0, 5, 9);
const DAY_MS = 24 * 60 * 60 * 1000;
const REFUSAL = "The user doesn't want to proceed with this tool use.";

function inputOf([tool, subject]: Step, cwd: string): JsonObject {
  const file_path = `${cwd}/${subject}`;
  const inputs: Record<string, JsonObject> = {
    Bash: { command: subject },
    Grep: { pattern: subject },
    WebFetch: { url: subject, prompt: "Summarize this page" },
    Write: { file_path, content: "export {};\n" },
    Edit: { file_path, old_string: "before", new_string: "after" },
  };
  return inputs[tool] ?? { file_path };
}

function transcriptOf({ project, branch, turns }: Story, day: number): string {
  const cwd = `/Users/sample/${project}`;
  const rows: string[] = [];
  function add(type: string, block: JsonObject): void {
    const timestamp = new Date(FIRST_DAY + day * DAY_MS + rows.length * 20_000).toISOString();
    const place = { sessionId: `sample-${day}`, cwd, gitBranch: branch, permissionMode: "default", timestamp };
    rows.push(JSON.stringify({ type, ...place, message: { role: type, content: [block] } }));
  }
  for (const [prompt, steps, reply] of turns) {
    add("user", { type: "text", text: prompt });
    for (const step of steps) {
      const [name, , ending] = step;
      const id = `toolu_sample_${day}_${rows.length}`;
      const content = ending === "refused" ? REFUSAL : (ending?.error ?? "");
      add("assistant", { type: "tool_use", id, name, input: inputOf(step, cwd) });
      add("user", { type: "tool_result", tool_use_id: id, content, is_error: ending !== undefined });
    }
    if (reply) add("assistant", { type: "text", text: reply });
  }
  return rows.join("\n");
}

/** A made-up week of everyday work, as transcripts by path, for those who have none at hand. */
export function sampleHistory(): Record<string, string> {
  return Object.fromEntries(STORIES.map((story, day) => [`sample-${day}.jsonl`, transcriptOf(story, day)]));
}
