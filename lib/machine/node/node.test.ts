import { describe, expect, test } from "vitest";
import { expectSameAsReal, readExamples, runHere } from "@/lib/machine/guest/testing/compare";

const HOOK = "/home/user/project/hook.js";
const run = (source: string, timeout = 60) =>
  runHere({ argv: ["node", "hook.js"], files: { "hook.js": source } }, {}, timeout);

describe("does what the real Node does", () => {
  const examples = readExamples(new URL("testing/examples.txt", import.meta.url), "node");
  test.each(examples)("%s", (_, script) => expectSameAsReal(script));
});

test("names the lines taken and the line of the exit", async () => {
  const result = await run("if (false)\n  skipped();\nfunction stop() {\n  process.exit(2);\n}\nstop();\n");
  expect(result.commands.map(({ line }) => line)).toEqual([1, 6, 4]);
  expect(result.exitedAt).toEqual({ file: HOOK, line: 4 });
});

test("a crash names the script's own lines and no others", async () => {
  const { stderr, exitedAt } = await run("function read() {\n  require('fs').readFileSync('nope');\n}\nread();");
  expect(stderr.match(/^ +at .*/gm)).toEqual([`    at read (${HOOK}:2)`, `    at ${HOOK}:4`]);
  expect(exitedAt).toEqual({ file: HOOK, line: 2 });
});

test("so does a stack that the script prints", async () => {
  const { stderr } = await run("\nconsole.error(new Error('no'));");
  expect(stderr).toBe(`Error: no\n    at ${HOOK}:2\n`);
});

test("a script's changes to globals and prototypes end with it", async () => {
  await run(`leak = globalThis.kept = Object.prototype.polluted = Buffer.prototype.extra = require("fs").own = 1;
    JSON.stringify = () => "poisoned"; delete Array.prototype.findLast; require("events").prototype.once = null;`);
  const { stdout } =
    await run(`console.log(JSON.stringify([typeof leak, typeof kept, {}.polluted, Buffer.alloc(0).extra,
    "own" in require("fs"), typeof [].findLast, typeof process.once]))`);
  expect(JSON.parse(stdout)).toEqual(["undefined", "undefined", null, null, false, "function", "function"]);
});

test("timers and Date follow the virtual clock", async () => {
  const source = "const start = Date.now(); setTimeout(() => console.log(new Date() - start), 90_000)";
  expect(await run(source, 100)).toMatchObject({ stdout: "90000\n", seconds: 90 });
  expect(await run(source, 60)).toMatchObject({ stdout: "", timedOut: true });
  expect(await run("for (const end = Date.now() + 2000; Date.now() < end; );")).toMatchObject({ seconds: 2 });
});

test("nobody waits for a detached child, which still does its work", async () => {
  const result = await run(
    "require('child_process').spawn('sleep 30; echo > done', { shell: true, stdio: 'ignore' }).unref()",
  );
  expect(result).toMatchObject({ exitCode: 0, seconds: 0, changedFiles: [{ path: "/home/user/project/done" }] });
});

test.each([
  ["a missing package", "\nrequire('zod')", /no module `zod`/],
  ["a missing import", "\nimport 'zod'", /no module `zod`/],
  ["a missing function", "\nrequire('fs').watch('.')", /no `fs.watch`/],
  ["fetch", "\nfetch('https://hooks.invalid')", /no network/],
  ["a request", "\nrequire('https').get('https://hooks.invalid')", /no network/],
  ["an outside program", "\nrequire('child_process').execFileSync('eslint')", /no eslint/],
])("%s fails, with a caveat at its line", async (_, source, message) => {
  expect(await run(source)).toMatchObject({
    exitCode: 1,
    caveats: [{ message: expect.stringMatching(message), file: HOOK, line: 2 }],
  });
});

describe("TypeScript", () => {
  const files = {
    "hook.ts": `import { readFileSync } from "fs";\nimport { Verdict, type Input } from "./types";\ninterface Unused {\n}
const input = JSON.parse(readFileSync(0, "utf8")) as Input;\nif (require.main === module) process.exit(input.tool_name === "Bash" ? Verdict.Block : 0);`,
    "types.ts": "export enum Verdict { Block = 2 }\nexport type Input = { tool_name: string };",
    "bun.ts":
      "const input: { tool_name: string } = await Bun.stdin.json();\nif (import.meta.main) console.log(input.tool_name);",
    "plain.ts": "const code: number = 2;\nprocess.exit(code);",
  };

  test.each([[["tsx"]], [["bun"]], [["bun", "run"]], [["node", "--import", "tsx"]]])(
    "runs under %s",
    async (launcher) => {
      expect(await runHere({ argv: [...launcher, "hook.ts"], files })).toMatchObject({
        exitCode: 2,
        stderr: "",
        exitedAt: { line: 6 },
        caveats: [],
      });
    },
  );

  test("has Bun's own way to read stdin", async () => {
    expect(await runHere({ argv: ["bun", "bun.ts"], files })).toMatchObject({ stdout: "Bash\n", caveats: [] });
  });

  test.each([
    ["a response", "(await new Response(Bun.stdin.stream()).json()).tool_name"],
    ["a reader", "JSON.parse(new TextDecoder().decode((await Bun.stdin.stream().getReader().read()).value)).tool_name"],
    ["the module", "(await (await import('bun')).stdin.json()).tool_name"],
    ["the console", "JSON.parse((await console[Symbol.asyncIterator]().next()).value).tool_name"],
  ])("bun reads stdin through %s", async (_, expression) => {
    const result = await runHere({ argv: ["bun", "a.ts"], files: { "a.ts": `console.log(${expression});` } });
    expect(result).toMatchObject({ stdout: "Bash\n", caveats: [] });
  });

  test("bun starts programs, and keeps the values in `$` as text", async () => {
    const script = `import { $ } from "bun";
const odd = "it's $HOME; x";
await $\`printf '[%s]' \${odd} "a \${odd}" \${["b", "c"]}\`;
console.log((await $\`exit 3\`.nothrow()).exitCode, await $\`false\`.text().catch((error) => error.exitCode));
const child = Bun.spawn(["sh", "-c", "sleep 1; cat; exit 4"], { stdin: Buffer.from("in") });
console.log(await new Response(child.stdout).text(), await child.exited);`;
    expect(await runHere({ argv: ["bun", "a.ts"], files: { "a.ts": script } })).toMatchObject({
      stdout: "[it's $HOME; x][a it's $HOME; x][b][c]3 1\nin 4\n",
      caveats: [],
    });
  });

  test("bun reads .env by itself, and Node does not", async () => {
    const files = { ".env": "MODE=lax # note\nHOME=/x\nA='b c'\n", ".env.local": "MODE=strict\n" };
    const code = "console.log(process.env.MODE, process.env.HOME, process.env.A)";
    expect((await runHere({ argv: ["bun", "-e", code], files })).stdout).toBe("strict /home/user b c\n");
    expect((await runHere({ argv: ["node", "-e", code], files })).stdout).toBe("undefined /home/user undefined\n");
  });

  test("under plain Node, says which versions can run it", async () => {
    const result = await runHere({ argv: ["node", "plain.ts"], files });
    expect(result).toMatchObject({ exitCode: 2, caveats: [{ message: expect.stringContaining("22.18") }] });
  });
});
