import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { SCRIPT, SETTINGS, withBash } from "@/lib/check/problems/testing/setups";
import { folderWith, homeWith } from "../testing/folders";
import { serveProject } from "./server";

async function start(prepare = () => {}) {
  const home = homeWith();
  const outside = folderWith({ secret: "TOP SECRET" });
  const { files } = withBash('touch "$HOME/started"');
  const root = folderWith({ ...files, ".gitignore": ".env", ".env": "TOP SECRET", ".git/config": "TOP SECRET" });
  prepare({ root, outside });
  const { server, newLink } = await serveProject(root, folderWith({ "index.html": "site", "404.html": "none" }), 0);
  onTestFinished(() => void server.close());
  const { origin, port, hash } = new URL(newLink());

  async function ask(path, { body, secret, ...headers } = {}) {
    const given = { origin, authorization: `Bearer ${secret}`, ...headers };
    const sent = request({
      host: "127.0.0.1",
      port,
      path,
      agent: false,
      method: body ? "POST" : "GET",
      headers: Object.fromEntries(Object.entries(given).filter(([, value]) => value)),
    });
    const [response] = await once(sent.end(body && JSON.stringify(body)), "response");
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }
  const token = hash.slice("#token=".length);
  const { key } = JSON.parse((await ask("/local/key", { body: {}, secret: token })).text);
  const api = (route, options) => ask(`/local/${route}`, { secret: key, ...options });
  const save = (...body) => api("save", { body });
  return { home, outside, root, files, server, port, token, newLink, ask, api, save };
}

it("listens on loopback only, and cannot be framed", async () => {
  const { server, ask } = await start();
  expect(server.address().address).toBe("127.0.0.1");
  expect(await ask("/")).toMatchObject({ text: "site", headers: { "x-frame-options": "DENY" } });
});

it("takes a token once, and nothing without the key that it buys", async () => {
  const { token, newLink, api } = await start();
  const unused = new URL(newLink()).hash.slice("#token=".length);
  expect((await api("key", { body: {}, secret: token })).status).toBe(401);
  for (const secret of ["", token, unused]) {
    for (const route of ["project", "transcripts", "transcript?index=0"])
      expect((await api(route, { secret })).status).toBe(401);
    expect((await api("save", { secret, body: [] })).status).toBe(401);
  }
  expect((await api("key", { body: {}, secret: unused })).status).toBe(200);
});

it("refuses another Host or Origin, even with the key", async () => {
  const { port, api, ask } = await start();
  for (const host of [`other.test:${port}`, `127.0.0.1.other.test:${port}`, "127.0.0.1:1"]) {
    expect((await api("project", { host, origin: `http://${host}` })).status).toBe(403);
    expect((await ask("/", { host, origin: "" })).status).toBe(403);
  }
  for (const origin of ["http://other.test", "null", "http://127.0.0.1:1"])
    expect((await api("project", { origin })).status).toBe(403);
  expect((await api("save", { origin: "", body: [] })).status).toBe(403);
  expect((await api("project", { origin: "" })).status).toBe(200);
});

it("reads nothing that is outside, ignored or git's", async () => {
  const { api, ask, outside } = await start(({ root, outside }) => {
    symlinkSync(join(outside, "secret"), join(root, ".claude/hooks/linked.sh"));
    symlinkSync(outside, join(root, ".claude/skills"));
    symlinkSync("../.git/config", join(root, ".claude/config"));
  });
  const project = await api("project");
  expect(project.text).toContain("guard.sh");
  const up = `../${outside.split("/").at(-1)}/secret`;
  const others = [ask(`/${up}`), ask(`/${encodeURIComponent(up)}`), api(`transcript?index=${outside}/secret`)];
  for (const { text } of [project, ...(await Promise.all(others))]) expect(text).not.toContain("TOP SECRET");
});

it("writes only what it has named, and follows no path or link outside", async () => {
  const { save, root, outside } = await start(({ root, outside }) => {
    symlinkSync(outside, join(root, ".claude/out"));
    symlinkSync(join(outside, "new"), join(root, ".claude/dangling"));
    symlinkSync("../.git", join(root, ".claude/git"));
  });
  const paths = [
    "../new",
    join(outside, "new"),
    ".claude/../../new",
    ".claude/../new",
    ".claude\\..\\new",
    ".claude/out/new",
    ".claude/dangling",
    ".git/new",
    ".claude/git/new",
    "new",
  ];
  for (const file of paths) {
    const { status } = await save({ file: ".claude/fine", after: { text: "" } }, { file, after: { text: "" } });
    expect([403, 422], file).toContain(status);
  }
  expect((await save({ file: ".env", before: { text: "TOP SECRET" } })).status).toBe(403);
  expect((await save({ nonsense: true })).status).toBe(400);
  expect([readdirSync(outside), readdirSync(join(root, ".git"))]).toEqual([["secret"], ["config"]]);
  expect(existsSync(join(root, ".claude/fine"))).toBe(false);
});

it("saves with run bits, runs nothing, and refuses a file that changed meanwhile", async () => {
  const { api, save, root, files, home } = await start();
  const { revision } = JSON.parse((await api("project")).text);
  expect((await api(`project?unless=${revision}`)).text).toBe("null");
  const added = { file: ".claude/hooks/new.sh", after: { text: "#!/bin/sh\n", executable: true } };
  writeFileSync(join(root, SETTINGS), "{}");
  expect((await api(`project?unless=${revision}`)).text).not.toBe("null");
  expect((await save(added, { file: SETTINGS, before: files[SETTINGS], after: { text: "mine" } })).status).toBe(409);
  expect(readFileSync(join(root, SETTINGS), "utf8")).toBe("{}");

  expect((await save(added, { file: SCRIPT, before: files[SCRIPT] })).status).toBe(200);
  expect(readdirSync(join(root, ".claude/hooks"))).toEqual(["new.sh"]);
  expect(statSync(join(root, added.file)).mode & 0o100).toBeTruthy();
  expect((await api("run", { body: {} })).status).toBe(404);
  expect(readdirSync(home)).toEqual([]);
});

it("offers this project's transcripts, and not its neighbour's", async () => {
  const { api, root } = await start();
  const row = (cwd) => JSON.stringify({ type: "user", sessionId: "s", cwd, message: { content: "Hi" } });
  const folder = `.claude/projects/${root.replace(/[^a-zA-Z0-9]/g, "-")}`;
  homeWith({
    [`${folder}/a.jsonl`]: row(root),
    [`${folder}-web/b.jsonl`]: row(`${root}/web`),
    [`${folder}-old/c.jsonl`]: row(`${root}-old`),
  });
  const listed = JSON.parse((await api("transcripts")).text);
  expect(listed.map(({ path }) => path.slice(-7))).toEqual(["a.jsonl", "b.jsonl"]);
  expect((await api("transcript?index=0")).text).toBe(row(root));
});
