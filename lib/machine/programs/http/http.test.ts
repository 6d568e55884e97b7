import { describe, expect, test } from "vitest";
import { runHere } from "@/lib/machine/guest/testing/compare";

const httpReplies = {
  "/ok": { body: '{"a":1}' },
  "/gone": { status: 404, body: "gone" },
  "/busy": { status: 503 },
  "/slow": { body: "late", delaySeconds: 5 },
  "/down": { failure: "refused" },
};
const run = (argv) => runHere({ argv, stdin: "one\ntwo\n" }, { httpReplies, variables: { U: "http://hooks.test" } });
const shell = (script) => run(["bash", "-c", script]);
const node = (source) => run(["node", "--input-type=module", "-e", `const { U } = process.env; ${source}`]);
const python = (source) =>
  run(["python3", "-c", `import json, os\nfrom urllib.request import *\nU = os.environ["U"]\n${source}`]);

test.each([
  ["curl -s $U/ok", 0, '{"a":1}', 0],
  ["curl -s $U/gone", 0, "gone", 0],
  ["curl -fsSL $U/gone", 22, "", 0],
  ["curl -s --fail-with-body $U/gone", 22, "gone", 0],
  ["curl -so /dev/null -w '%{http_code}\\n' $U/gone", 0, "404\n", 0],
  ["curl -s -w '%{http_code}' $U/down", 7, "000", 0],
  ["curl -s -m 2 $U/slow", 28, "", 2],
  ["curl -s --connect-timeout 2 $U/slow", 0, "late", 5],
  ["curl -sf --retry 2 $U/busy", 22, "", 3],
  ["curl -sI $U/ok | head -1", 0, "HTTP/1.1 200 OK\r\n", 0],
  ['curl -s "$UNSET"', 3, "", 0],
  ["curl -s $UNSET", 2, "", 0],
  ["curl -s -d @none $U/gone", 0, "gone", 0],
  ["wget -qO- --post-file=none $U/ok", 3, "", 0],
  ["wget -qO- $U/ok", 0, '{"a":1}', 0],
  ["wget -q $U/ok; wget -q $U/ok; cat ok.1", 0, '{"a":1}', 0],
  ["wget -qO- $U/gone", 8, "", 0],
  ["wget -q --spider $U/down", 4, "", 0],
  ["wget -qO- -T 1 -t 2 $U/slow", 4, "", 3],
])("%s", async (script, exitCode, stdout, seconds) => {
  expect(await shell(script)).toMatchObject({ exitCode, stdout, seconds, caveats: [] });
});

test.each([
  ["curl -d @- $U/ok", { method: "POST", body: "onetwo" }],
  ["curl -X PUT --data-binary @- $U/ok", { method: "PUT", body: "one\ntwo\n" }],
  [
    "curl -d {} -H 'content-type: text/x' -u a:b $U/ok",
    { headers: { "content-type": "text/x", Authorization: "Basic YTpi" } },
  ],
  ["curl -G --data-urlencode 'q=a b&c' $U/ok", { method: "GET", url: "http://hooks.test/ok?q=a+b%26c" }],
  ["curl -F a=b $U/ok", { body: expect.stringContaining('name="a"\r\n\r\nb\r\n') }],
  ["wget -O- --post-data=a=b --header 'X-A: 1' $U/ok", { method: "POST", body: "a=b", headers: { "X-A": "1" } }],
])("%s shows its request", async (script, request) => {
  expect((await shell(script)).requests).toMatchObject([request]);
});

test("a URL without a reply fails, and is offered for scripting", async () => {
  expect(await shell("curl -s $U/other?key=1")).toMatchObject({
    exitCode: 6,
    caveats: [{ url: "http://hooks.test/other" }],
  });
});

describe("Node", () => {
  test.each([
    [
      "const r = await fetch(U + '/ok'); console.log(r.ok, r.headers.get('content-type'), await r.json())",
      "true application/json { a: 1 }",
    ],
    ["const r = await fetch(U + '/gone'); console.log(r.ok, r.status, await r.text())", "false 404 gone"],
    ["await fetch(U + '/down').catch((e) => console.log(e.message, e.cause.code))", "fetch failed ECONNREFUSED"],
    ["await fetch(U + '/slow', { signal: AbortSignal.timeout(99) }).catch((e) => console.log(e.name))", "TimeoutError"],
    ["await fetch(undefined).catch((e) => console.log(e.message))", "Failed to parse URL from undefined"],
    ["(await import('http')).get(U + '/gone', (r) => r.on('data', (d) => console.log(r.statusCode + d)))", "404gone"],
    [
      "const r = (await import('http')).get(U + '/slow', { timeout: 99 }); r.on('timeout', () => r.destroy()).on('error', (e) => console.log(e.code))",
      "ECONNRESET",
    ],
  ])("%s", async (source, printed) => {
    expect(await node(source)).toMatchObject({ stdout: `${printed}\n`, caveats: [] });
  });

  test("shows what fetch and https would send", async () => {
    const { requests } =
      await node(`await fetch(U + "/ok", { method: "post", headers: new Headers({ A: "1" }), body: "x" });
      (await import("https")).request({ hostname: "hooks.test", path: "/ok", method: "PUT" }).end("y")`);
    expect(requests).toMatchObject([
      { method: "POST", headers: { a: "1" }, body: "x" },
      { method: "PUT", url: "https://hooks.test/ok", body: "y" },
    ]);
  });

  test("a request that nobody waits for is lost on exit", async () => {
    expect((await node("fetch(U + '/ok'); process.exit(0)")).requests).toEqual([]);
  });
});

describe("Python", () => {
  const failing = (call) => `try: ${call}\nexcept OSError as e: print(type(e).__name__, e)`;
  test.each([
    [
      "with urlopen(U + '/ok') as r: print(r.status, r.headers['content-type'], json.load(r))",
      "200 application/json {'a': 1}",
    ],
    [failing("urlopen(U + '/gone')"), "HTTPError HTTP Error 404: Not Found"],
    [failing("urlopen(U + '/down')"), "URLError <urlopen error [Errno 111] Connection refused>"],
    [failing("urlopen(U + '/slow', timeout=1)"), "TimeoutError timed out"],
    [
      "import http.client as h; c = h.HTTPSConnection('hooks.test'); c.request('GET', '/gone'); print(c.getresponse().read())",
      "b'gone'",
    ],
  ])("%s", async (source, printed) => {
    expect(await python(source)).toMatchObject({ stdout: `${printed}\n`, caveats: [] });
  });

  test("shows what urllib would send", async () => {
    const { requests } = await python("urlopen(Request('https://hooks.test/ok', b'x', {'X-A': '1'}))");
    expect(requests).toMatchObject([
      { method: "POST", url: "https://hooks.test/ok", headers: { "X-A": "1" }, body: "x" },
    ]);
  });
});
