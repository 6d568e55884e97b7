import { headOf, portOf } from "../../network";
import { baseName } from "../../paths";
import type { HttpRequest } from "../../types";
import { Failure, Unreproduced } from "../options";
import { utility, type Call } from "../utility";
import { curlRequests } from "./curl-request";
import { transfer, urlOf, type Transfer } from "./transfer";

const OPTIONS = `X|request= H|header= d|data|data-ascii= data-raw= data-binary= data-urlencode= json= F|form= form-string=
  T|upload-file= G|get I|head u|user= oauth2-bearer= A|user-agent= e|referer= b|cookie= url= s|silent S|show-error
  no-progress-meter f|fail fail-with-body i|include o|output= O|remote-name D|dump-header= w|write-out= m|max-time=
  retry= retry-delay= retry-connrefused retry-all-errors g|globoff V|version`;
/** These change nothing about a scripted reply. */
const WITHOUT_EFFECT = `L|location k|insecure N|no-buffer q|disable 4|ipv4 6|ipv6 compressed http1.1 http2 tlsv1.2
  connect-timeout= max-redirs= retry-max-time= noproxy= proto= cacert=`;

const METER = `  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current
                                 Dload  Upload   Total   Spent    Left  Speed
`;
const USAGE = 2;
const CANNOT_WRITE = 23;
const RETRIED_STATUSES = [408, 429, 500, 502, 503, 504];
const ESCAPES: Record<string, string> = { "\\n": "\n", "\\r": "\r", "\\t": "\t", "%%": "%" };

function numberOption(call: Call, key: string): number {
  const text = call.value(key) ?? "0";
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new Failure(`option ${key.length > 1 ? "--" : "-"}${key}: expected a proper numerical parameter`);
}

function isWorthRetrying(call: Call, result: Transfer): boolean {
  const always = call.has("retry-all-errors");
  if ("failure" in result) return always || result.failure !== "refused" || call.has("retry-connrefused");
  const { status } = result.response;
  return RETRIED_STATUSES.includes(status) || (always && call.has("f") && status >= 400);
}

function errorOf(call: Call, url: URL, result: Transfer): [code: number, message: string] | undefined {
  if ("response" in result) {
    const { status } = result.response;
    const fails = status >= 400 && call.has("f", "fail-with-body");
    return fails ? [22, `The requested URL returned error: ${status}`] : undefined;
  }
  if (result.failure === "unresolved") return [6, `Could not resolve host: ${url.hostname}`];
  if (result.failure === "refused")
    return [7, `Failed to connect to ${url.hostname} port ${portOf(url)} after 0 ms: Couldn't connect to server`];
  return [28, `Operation timed out after ${Math.round(result.seconds * 1000)} milliseconds with 0 bytes received`];
}

function complain(call: Call, code: number, message: string): void {
  call.status = code;
  if (!call.has("s") || call.has("S")) call.warn(`(${code}) ${message}`, code);
}

function save(call: Call, target: string, text: string): void {
  if (target === "-") return call.print(text);
  if (!call.attempt(null, () => call.write(target, text)))
    complain(call, CANNOT_WRITE, "Failure writing output to destination");
}

function writeOut(format: string, { url, method }: HttpRequest, result: Transfer, exitCode: number): string {
  const response = "response" in result ? result.response : undefined;
  const status = String(response?.status ?? 0).padStart(3, "0");
  const values = new Map(
    Object.entries({
      ...{ http_code: status, response_code: status, exitcode: String(exitCode), url, url_effective: url, method },
      content_type: response?.headers["Content-Type"] ?? "",
      size_download: response?.headers["Content-Length"] ?? "0",
      time_total: result.seconds.toFixed(6),
    }),
  );
  return format.replace(/\\[nrt]|%%|%\{(\w+)\}/g, (written, name: string) => {
    const value = ESCAPES[written] ?? values.get(name);
    if (value === undefined) throw new Unreproduced(`the variable ${written}`);
    return value;
  });
}

async function fetchOne(call: Call, request: HttpRequest, target: string): Promise<void> {
  for (let retries = 0; ; retries++) {
    call.process.system.scheduler.step();
    const result = await transfer(call, request, numberOption(call, "m"));
    const error = errorOf(call, new URL(request.url), result);
    call.status = 0;
    if ("response" in result) {
      const head = headOf(result.response);
      const text = (call.has("i", "I") ? head : "") + (error && call.has("f") ? "" : result.response.body);
      for (const file of call.values("D")) save(call, file, head);
      if (text || !error) save(call, target, text);
    }
    if (error) complain(call, ...error);
    if (retries >= numberOption(call, "retry") || !isWorthRetrying(call, result))
      return call.print(writeOut(call.value("w") ?? "", request, result, call.status));
    await call.process.system.scheduler.sleep((numberOption(call, "retry-delay") || 2 ** retries) * 1000);
  }
}

export const curl = utility({ options: `${OPTIONS} ${WITHOUT_EFFECT}`, failure: USAGE }, async (call) => {
  if (call.has("V")) return call.print("curl 7.88.1 (x86_64-pc-linux-gnu) libcurl/7.88.1\n");
  const addresses = [...call.values("url"), ...call.operands];
  if (addresses.length === 0) throw new Failure("no URL specified!");
  const requestTo = curlRequests(call);
  for (const [index, address] of addresses.entries()) {
    if (/[{[]/.test(address) && !call.has("g")) throw new Unreproduced("the expansion of brackets and braces in a URL");
    const url = urlOf(address);
    if (!url) {
      complain(call, 3, "URL using bad/illegal format or missing URL");
      continue;
    }
    // A hook's stdout is no terminal, so the meter is shown unless it is turned off.
    if (!call.has("s", "no-progress-meter")) call.process.stderr.write(METER);
    await fetchOne(call, requestTo(url), call.values("o")[index] ?? (call.has("O") ? baseName(url.pathname) : "-"));
  }
});
