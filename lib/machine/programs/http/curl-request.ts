import { toBytes } from "@/lib/shell/bytes";
import { asSystemError } from "../../fs/errors";
import { baseName } from "../../paths";
import type { HttpRequest } from "../../types";
import { Failure } from "../options";
import type { Call } from "../utility";
import { FORM_TYPE, headersOf } from "./transfer";

const CANNOT_READ = 26;
const BOUNDARY = "------------------------0123456789abcdef";

function readFile(call: Call, name: string): string {
  try {
    return call.readText(name);
  } catch (error) {
    asSystemError(error);
    throw new Failure(`Can't open '${name}'!`, CANNOT_READ);
  }
}

/** For data and headers, a file that is not there is only warned of, and counts as empty. */
function readOrWarn(call: Call, name: string): string {
  let text = "";
  if (!call.attempt(null, () => (text = call.readText(name))) && !call.has("s"))
    call.process.stderr.write(`Warning: Couldn't read data from file "${name}", this makes an empty POST.\n`);
  return text;
}

const orFile = (call: Call, value: string): string =>
  value.startsWith("@") ? readOrWarn(call, value.slice(1)) : value;

function urlEncoded(call: Call, value: string): string {
  const [, name = "", mark, rest = value] = /^([^=]*)(=)(.*)$/s.exec(value) ?? /^([^@]*)(@)(.*)$/s.exec(value) ?? [];
  const content = encodeURIComponent(mark === "@" ? readOrWarn(call, rest) : rest)
    .replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%20", "+");
  return name ? `${name}=${content}` : content;
}

/** How each option that adds to the body reads its value. */
const DATA_OPTIONS = new Map<string, (call: Call, value: string) => string>([
  ["d", (call, value) => (value.startsWith("@") ? orFile(call, value).replace(/[\r\n]/g, "") : value)],
  ["data-raw", (_, value) => value],
  ["data-binary", orFile],
  ["json", orFile],
  ["data-urlencode", urlEncoded],
]);

function formPart(call: Call, key: string, field: string): string {
  const [name, value = ""] = field.split(/=(.*)/s);
  const [, mark, file] = (key === "F" && /^([@<])([^;]*)/.exec(value)) || [];
  const label = file && mark === "@" ? `; filename="${baseName(file)}"` : "";
  const content = file ? readFile(call, file) : value;
  return `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"${label}\r\n\r\n${content}\r\n`;
}

interface Content {
  method: string;
  body: string;
  type?: string;
}

function contentOf(call: Call): Content | undefined {
  const upload = call.value("T");
  if (upload !== undefined) return { method: "PUT", body: readFile(call, upload) };
  const fields = call.given.filter(({ key }) => key === "F" || key === "form-string");
  if (fields.length > 0) {
    const body = `${fields.map(({ key, value }) => formPart(call, key, value)).join("")}--${BOUNDARY}--\r\n`;
    return { method: "POST", body, type: `multipart/form-data; boundary=${BOUNDARY}` };
  }
  const pieces = call.given.flatMap(({ key, value }) => DATA_OPTIONS.get(key)?.(call, value) ?? []);
  if (pieces.length === 0) return undefined;
  const isJson = call.has("json");
  return { method: "POST", body: pieces.join(isJson ? "" : "&"), type: isJson ? "application/json" : FORM_TYPE };
}

const base64 = (text: string): string => btoa(Array.from(toBytes(text), (byte) => String.fromCharCode(byte)).join(""));

/** Reads the body once, since it may come from stdin. The function returned makes the request for each URL. */
export function curlRequests(call: Call): (url: URL) => HttpRequest {
  const content = contentOf(call);
  const sent = call.has("G") ? undefined : content;
  const headers = headersOf([
    ...call.values("u").map((user) => `Authorization: Basic ${base64(user)}`),
    ...call.values("oauth2-bearer").map((token) => `Authorization: Bearer ${token}`),
    ...call.values("A").map((agent) => `User-Agent: ${agent}`),
    ...call.values("e").map((page) => `Referer: ${page}`),
    ...call.values("b").map((cookie) => `Cookie: ${cookie}`),
    `Content-Type: ${sent?.type ?? ""}`,
    ...call.values("H").flatMap((header) => orFile(call, header).split("\n")),
  ]);
  const method = call.value("X") ?? (call.has("I") ? "HEAD" : (sent?.method ?? "GET"));
  return ({ href, search }) => {
    const query = content && !sent ? `${search ? "&" : "?"}${content.body}` : "";
    return { method, url: href + query, headers, body: sent?.body ?? "" };
  };
}
