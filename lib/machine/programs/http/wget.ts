import { headOf, portOf, type HttpResponse } from "../../network";
import { baseName } from "../../paths";
import type { HttpRequest } from "../../types";
import { Failure } from "../options";
import { utility, type Call } from "../utility";
import { FORM_TYPE, headersOf, transfer, urlOf, type Transfer } from "./transfer";

const OPTIONS = `q|quiet O|output-document= post-data|body-data= post-file|body-file= method= header= U|user-agent=
  T|timeout|read-timeout= t|tries= waitretry= retry-connrefused spider S|server-response content-on-error no-verbose n=
  no-check-certificate connect-timeout= dns-timeout= max-redirect=`;
const EXIT = { file: 3, network: 4, authentication: 6, server: 8 };
const DEFAULTS = { tries: 20, timeout: 900, waitretry: 10 };

function log(call: Call, text: string): void {
  if (!call.has("q")) call.process.stderr.write(`${text}\n`);
}

function requestTo(call: Call, url: URL): HttpRequest {
  const file = call.value("post-file");
  const body = file === undefined ? call.value("post-data") : call.readText(file);
  const headers = headersOf([
    `Content-Type: ${body === undefined ? "" : FORM_TYPE}`,
    ...call.values("U").map((agent) => `User-Agent: ${agent}`),
    ...call.values("header"),
  ]);
  const implied = body !== undefined ? "POST" : call.has("spider") ? "HEAD" : "GET";
  return { method: call.value("method")?.toUpperCase() ?? implied, url: url.href, headers, body: body ?? "" };
}

/** wget tries again after a timeout, by default twenty times, which outlasts most hooks. */
async function persist(call: Call, request: HttpRequest): Promise<Transfer> {
  const { scheduler } = call.process.system;
  const tries = Number(call.value("t") ?? DEFAULTS.tries) || Infinity;
  for (let tried = 1; ; tried++) {
    scheduler.step();
    const result = await transfer(call, request, Number(call.value("T") ?? DEFAULTS.timeout));
    const failure = "failure" in result ? result.failure : undefined;
    const triesAgain = failure === "timeout" || (failure === "refused" && call.has("retry-connrefused"));
    if (!triesAgain || tried >= tries) return result;
    await scheduler.sleep(Math.min(tried, Number(call.value("waitretry") ?? DEFAULTS.waitretry) || 0) * 1000);
  }
}

/** A file that is there already is kept, and the new one numbered. */
function unusedName(call: Call, url: URL): string {
  const wanted = baseName(url.pathname) || "index.html";
  let name = wanted;
  for (let number = 1; call.stat(name); number++) name = `${wanted}.${number}`;
  return name;
}

function receive(call: Call, url: URL, response: HttpResponse): number {
  const { status, statusText, body } = response;
  if (call.has("S")) call.process.stderr.write(`  ${headOf(response).trim().replaceAll("\r\n", "\n  ")}\n`);
  log(call, `HTTP request sent, awaiting response... ${status} ${statusText}`);
  if (!call.has("spider") && (status < 300 || call.has("content-on-error"))) {
    const target = call.value("O") ?? unusedName(call, url);
    if (target === "-") call.print(body);
    else if (!call.attempt(null, () => call.write(target, body, true))) return EXIT.file;
  }
  if (status < 300) return 0;
  log(call, `ERROR ${status}: ${statusText}.`);
  return status === 401 ? EXIT.authentication : EXIT.server;
}

async function download(call: Call, address: string): Promise<number> {
  const url = urlOf(address);
  if (!url) {
    log(call, `${address}: Invalid host name.`);
    return 1;
  }
  const result = await persist(call, requestTo(call, url));
  if ("response" in result) return receive(call, url, result.response);
  const messages = {
    unresolved: `wget: unable to resolve host address ‘${url.hostname}’`,
    refused: `Connecting to ${url.hostname}:${portOf(url)}... failed: Connection refused.`,
    timeout: "Read error (Connection timed out) in headers.\nGiving up.",
  };
  log(call, messages[result.failure]);
  return EXIT.network;
}

export const wget = utility(
  { options: OPTIONS, failure: EXIT.file, version: "GNU Wget 1.21.3 built on linux-gnu." },
  async (call) => {
    if (call.operands.length === 0) throw new Failure("missing URL", 1);
    // Like a redirection, `-O` empties its file before anything is fetched.
    const target = call.value("O") ?? "-";
    if (target !== "-") call.write(target, "");
    const failures: number[] = [];
    for (const address of call.operands) failures.push((await download(call, address)) || Infinity);
    const lowest = Math.min(...failures);
    return lowest === Infinity ? 0 : lowest;
  },
);
