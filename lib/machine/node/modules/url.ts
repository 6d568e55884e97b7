import { absolutePath } from "../../paths";
import { withCode } from "../runtime";

export function fileURLToPath(url: string | URL): string {
  const { protocol, pathname } = new URL(url);
  if (protocol !== "file:") throw withCode(new TypeError("The URL must be of scheme file"), "ERR_INVALID_URL_SCHEME");
  return decodeURIComponent(pathname);
}

export function pathToFileURL(path: string, cwd = "/"): URL {
  return new URL(`file://${absolutePath(cwd, path).replace(/[%?#\\\t\n\r]/g, encodeURIComponent)}`);
}
