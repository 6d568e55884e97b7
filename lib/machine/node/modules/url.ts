import { toMixed } from "../../drives";
import { withCode, type Runtime } from "../runtime";

export function fileURLToPath(url: string | URL): string {
  const { protocol, pathname } = new URL(url);
  if (protocol !== "file:") throw withCode(new TypeError("The URL must be of scheme file"), "ERR_INVALID_URL_SCHEME");
  return decodeURIComponent(pathname);
}

export function fileUrlOf(runtime: Runtime, path: string): URL {
  const file = runtime.locate(path);
  const pathname = runtime.platform.hasDrives ? `/${toMixed(file)}` : file;
  return new URL(`file://${pathname.replace(/[%?#\\\t\n\r]/g, encodeURIComponent)}`);
}
