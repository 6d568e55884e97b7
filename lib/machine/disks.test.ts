import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { MemoryFileSystem } from "./fs/memory";
import { Kept } from "./kept";
import { createMachine } from "./machine";
import { nodeHost } from "./node-host";

const PROJECT = "/home/user/project";
const git = { branch: "main", dirty: [] };
const BASE = { projectDir: PROJECT, cwd: "", sh: "dash", variables: {}, git, programs: [], uninstalled: [] };
const FILES = { "a.txt": { text: "one\n" }, "src/b.txt": { text: "two\n" } };

const start = (files = FILES, environment = {}) =>
  createMachine({ files, environment: { ...BASE, ...environment } }, nodeHost);
async function sh(machine, script) {
  const request = { argv: ["bash", "-c", script], cwd: PROJECT, env: {}, stdin: "", timeoutSeconds: 60 };
  return (await machine.run(request)).stdout;
}

afterEach(() => vi.useRealTimers());

test("a machine sees nothing that an earlier one did", async () => {
  const look = "cat a.txt src/*; ls -A . src /tmp; stat -c %a a.txt; git status -s; git log --format=%s";
  const before = await sh(start(), look);
  await sh(start(), "echo more >> a.txt; chmod 600 a.txt; mv src lib; touch /tmp/x; git add -A; git commit -qm next");
  await sh(start(), `node -e 'require("fs").readFileSync("a.txt").fill(0)'`);
  expect(await sh(start(), look)).toBe(before);
});

test("a fork starts with the files and the clock, and then goes its own way", async () => {
  const machine = start();
  const time = await sh(machine, "echo kept >> a.txt; sleep 30; date +%s");
  const fork = machine.fork();
  await sh(machine, "echo first >> a.txt");
  expect(await sh(fork, "echo fork >> a.txt; cat a.txt; date +%s")).toBe(`one\nkept\nfork\n${time}`);
  expect(await sh(machine, "cat a.txt")).toBe("one\nkept\nfirst\n");
});

test("an edit reaches the next machine and no earlier one", async () => {
  const earlier = start();
  const edited = start({ ...FILES, "a.txt": { text: "echo new", executable: true } });
  expect(await sh(edited, "./a.txt")).toBe("new\n");
  expect(await sh(earlier, "cat a.txt")).toBe("one\n");
  expect(await sh(start({ "a.txt": FILES["a.txt"], "c.txt": FILES["src/b.txt"] }), "ls")).toBe("a.txt\nc.txt\n");
});

test("of two names for one file, the later still wins after an edit", async () => {
  start({ "a.txt": { text: "1" }, "./a.txt": { text: "2" } });
  expect(await sh(start({ "a.txt": { text: "3" }, "./a.txt": { text: "2" } }), "cat a.txt")).toBe("2");
});

test("the branch, the working folder and the programs are each machine's own", async () => {
  const look = "git branch --show-current; ls; command -v jq";
  expect(await sh(start(FILES, { cwd: "web", git: { ...git, branch: "fix" } }), look)).toBe(
    "fix\na.txt\nsrc\nweb\n/usr/bin/jq\n",
  );
  expect(await sh(start(FILES, { uninstalled: ["jq"] }), look)).toBe("main\na.txt\nsrc\n");
});

test("files are as old as the machine, however old the kept disk is", () => {
  start();
  vi.useFakeTimers({ now: 4e12 });
  expect(start().fs.stat(`${PROJECT}/a.txt`).modifiedMs).toBe(4e12);
});

test("forks behave as separate file systems with the same past", () => {
  const path = fc.array(fc.constantFrom("a", "b", ".."), { minLength: 1, maxLength: 3 }).map((p) => `/${p.join("/")}`);
  const ACTIONS = [
    (fs, one, other) => fs.write(one, other),
    (fs, one, other) => fs.write(one, other, { append: true }),
    (fs, one) => fs.makeDirectory(one, { recursive: true }),
    (fs, one) => fs.remove(one, { recursive: true }),
    (fs, one, other) => one.includes("..") || fs.rename(one, other),
    (fs, one, other) => fs.symlink(other, one),
    (fs, one, other) => fs.chmod(one, other.length),
    (fs, one, other) => fs.touch(one, other.length),
  ];
  const apply = (fs, [action, ...paths]) => {
    try {
      action(fs, ...paths);
    } catch (error) {
      if (!error.code) throw error;
    }
  };
  const dump = (fs, at = "") => {
    const stat = fs.stat(at || "/", { followLinks: false });
    if (stat.kind === "directory") return [stat, fs.list(`${at}/`).map((name) => [name, dump(fs, `${at}/${name}`)])];
    return [stat, stat.kind === "file" ? fs.readText(at) : fs.readLink(at)];
  };
  const step = fc.tuple(fc.nat(), fc.boolean(), fc.tuple(fc.constantFrom(...ACTIONS), path, path));
  const property = fc.property(fc.array(step, { maxLength: 30, size: "max" }), (steps) => {
    const all = [{ fs: new MemoryFileSystem(() => 0), past: [] }];
    for (const [index, forks, action] of steps) {
      const { fs, past } = all[index % all.length];
      if (forks) all.push({ fs: fs.fork(() => 0), past: [...past] });
      apply(fs, action);
      past.push(action);
    }
    for (const { fs, past } of all) {
      const alone = new MemoryFileSystem(() => 0);
      for (const action of past) apply(alone, action);
      expect(dump(fs)).toEqual(dump(alone));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("what is kept stays within its room, and what was used longest ago goes first", () => {
  const kept = new Kept(5);
  kept.set("a", 1, 2);
  kept.set("b", 2, 2);
  kept.get("a");
  kept.set("c", 3, 2);
  kept.set("huge", 4, 6);
  expect(["a", "b", "c", "huge"].map((key) => kept.get(key))).toEqual([1, undefined, 3, undefined]);
});
