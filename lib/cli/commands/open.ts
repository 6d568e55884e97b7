import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { InputError } from "@/lib/claude/input-error";
import { EXIT, type ExitCode } from "../exit";
import { serveProject, type OpenServer } from "../open/server";
import { findProject } from "../project/find";
import { SITE } from "../site";
import { paint, print, printJson } from "../terminal/print";
import type { CommonOptions } from "./options";

/** A browser keeps unsaved work by port, so the same one is tried each time. */
const USUAL_PORT = 3000;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

interface OpenOptions extends CommonOptions {
  port?: number;
  browser: boolean;
}

async function listen(root: string, port: number | undefined): Promise<OpenServer> {
  try {
    return await serveProject(root, SITE, port ?? USUAL_PORT);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (port !== undefined) throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    return serveProject(root, SITE, 0);
  }
}

/** Where there is no browser to start, the printed link will do. */
function openInBrowser(link: string): void {
  const opener = spawn(OPENERS[process.platform] ?? "xdg-open", [link], { stdio: "ignore", detached: true });
  opener.on("error", () => {}).unref();
}

export async function open(folder: string | undefined, { json, port, browser }: OpenOptions): Promise<ExitCode> {
  const root = findProject(folder);
  const { newLink } = await listen(root, port);

  function announce(): string {
    const link = newLink();
    if (json) printJson({ link, root });
    else
      print(
        `Hookline is open on ${root} at `,
        paint("cyan", link),
        "\nThe link works once. Press Enter for another, or Ctrl+C to stop.",
      );
    return link;
  }

  const first = announce();
  if (browser && !json && process.stdout.isTTY) openInBrowser(first);
  createInterface({ input: process.stdin }).on("line", announce);
  return EXIT.ok;
}
