import { openDevice } from "../../fs/devices";
import { asSystemError, SystemError } from "../../fs/errors";
import type { Descriptor, Input, Output } from "../../process";
import { inputFrom, Reader } from "../../streams";
import { ShellError } from "../control";
import { encode } from "@/lib/shell/escapes";
import { expandParts, expandText, expandWords } from "../expand/words";
import { assign, textOf } from "../parameters";
import type { Shell } from "../shell";
import type { Redirect, Word } from "@/lib/shell/syntax/ast";
import { misses } from "../release";
import { joinPieces, separatorsOf, splitFields } from "../expand/fields";

const FIRST_NAMED_DESCRIPTOR = 10;

/** What each redirected descriptor was before. */
export type Saved = Map<number, Descriptor | undefined>;

/** Looks again at its first read, which is why `sort < f > f` finds nothing. */
function fileInput({ system: { fs } }: Shell, path: string): Input {
  const atOpening = fs.stat(path)?.kind === "directory" ? new Uint8Array(0) : fs.read(path);
  let content: Uint8Array | undefined;
  return new Reader(() => (content ??= atOpening.length > 0 && fs.stat(path) ? fs.read(path) : atOpening), "file");
}

function fileOutput({ system: { fs }, umask }: Shell, path: string, append: boolean): Output {
  const isNew = !fs.stat(path);
  fs.write(path, "", { append });
  if (isNew) fs.chmod(path, 0o666 & ~umask);
  return {
    kind: "file",
    write(data) {
      if (fs.stat(path)?.kind === "file") fs.write(path, data, { append: true });
    },
  };
}

function openFailure(shell: Shell, operator: string, name: string, { code, message }: SystemError): string {
  if (shell.bash) return `${name}: ${code === "EEXIST" ? "cannot overwrite existing file" : message}`;
  const missing = code === "ENOENT" || code === "ENOTDIR";
  if (operator === "<") return `cannot open ${name}: ${missing ? "No such file" : message}`;
  return `cannot create ${name}: ${missing ? "Directory nonexistent" : message}`;
}

export function open(shell: Shell, operator: string, name: string): Descriptor {
  const path = shell.path(name);
  if (shell.bash && /^\/dev\/(tcp|udp)\//.test(path)) shell.unsupported("network connections");
  try {
    const device = openDevice(path, (number) => shell.descriptors.get(number));
    if (device) return device;
    if (operator === "<") return { input: fileInput(shell, path) };
    if (operator === "<>") {
      if (shell.system.fs.stat(path)?.size) shell.unsupported("writing into the middle of a file opened with <>");
      return { output: fileOutput(shell, path, true), input: fileInput(shell, path) };
    }
    const append = operator.endsWith(">>");
    if (!append && operator !== ">|" && shell.options.has("noclobber") && shell.system.fs.stat(path))
      throw new SystemError("EEXIST");
    return { output: fileOutput(shell, path, append) };
  } catch (error) {
    throw new ShellError(openFailure(shell, operator, name, asSystemError(error)));
  }
}

export async function expandTarget(shell: Shell, target: Word): Promise<string> {
  if (!shell.bash) return expandText(shell, target);
  const [name, extra] = shell.posix
    ? [(await expandText(shell, target)) || undefined]
    : await expandWords(shell, [target]);
  if (name === undefined || extra !== undefined) throw new ShellError(`${target.text}: ambiguous redirect`);
  return name;
}

function numberFor(shell: Shell, { operator, descriptor, target }: Redirect): number {
  if (typeof descriptor !== "string") return descriptor ?? (operator.startsWith("<") ? 0 : 1);
  if (target.text === "-") return Number(textOf(shell, descriptor));
  let number = FIRST_NAMED_DESCRIPTOR;
  while (shell.descriptors.has(number)) number++;
  assign(shell, descriptor, String(number));
  return number;
}

function place(shell: Shell, number: number, descriptor: Descriptor | undefined): void {
  if (descriptor) shell.descriptors.set(number, descriptor);
  else shell.descriptors.delete(number);
}

async function expandHereString(shell: Shell, word: Word): Promise<string> {
  const pieces = await expandParts(shell, word.parts, "word");
  const whole = joinPieces(pieces);
  if (!shell.release.lacks.has("unsplitHereString")) return whole;
  const split = splitFields(pieces, separatorsOf(shell))
    .map((field) => joinPieces(field))
    .join(" ");
  return split !== whole && misses(shell, "unsplitHereString") ? split : whole;
}

export async function redirect(shell: Shell, request: Redirect, saved: Saved): Promise<void> {
  const { operator, target } = request;
  const number = numberFor(shell, request);
  function set(at: number, descriptor: Descriptor | undefined): void {
    if (!saved.has(at) && typeof request.descriptor !== "string") saved.set(at, shell.descriptors.get(at));
    place(shell, at, descriptor);
  }

  if (operator.startsWith("<<")) {
    const text = operator === "<<<" ? `${await expandHereString(shell, target)}\n` : await expandText(shell, target);
    return set(number, {
      input: inputFrom(encode(text), shell.release.lacks.has("pipedHereDocument") ? "file" : "pipe"),
    });
  }
  const name = await expandTarget(shell, target);
  if (operator.endsWith("&")) {
    if (name === "-") return set(number, undefined);
    if (/^\d+-?$/.test(name)) {
      const original = shell.descriptors.get(parseInt(name));
      if (!original) throw new ShellError(`${parseInt(name)}: Bad file descriptor`);
      set(number, original);
      return name.endsWith("-") ? set(parseInt(name), undefined) : undefined;
    }
    if (!shell.bash) throw new ShellError("Syntax error: Bad fd number", "shell");
    if (operator === "<&" || number !== 1) throw new ShellError(`${target.text}: ambiguous redirect`);
  }
  const descriptor = open(shell, operator, name);
  set(number, descriptor);
  if (operator.includes("&")) set(2, descriptor);
}

export function restore(shell: Shell, saved: Saved): void {
  for (const [number, descriptor] of saved) place(shell, number, descriptor);
}
