import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { Buffer } from "buffer";
import type { Program } from "../../process";
import { joinLines } from "../lines";
import { Failure, parseCount, Unreproduced } from "../options";
import { utility, type Call } from "../utility";

type Hash = (bytes: Uint8Array) => Uint8Array;

function printDigests(call: Call, hash: Hash): void {
  if (!call.has("c")) {
    for (const { name, bytes } of call.inputs())
      call.print(`${bytesToHex(hash(bytes))} ${call.has("b") ? "*" : " "}${name}\n`);
    return;
  }
  for (const line of call.inputLines()) {
    const [, digest, name] = /^([\da-f]+) [ *](.+)$/i.exec(line) ?? [];
    if (!digest || !name) throw new Failure("no properly formatted checksum lines found");
    const matches = bytesToHex(hash(call.read(name))) === digest.toLowerCase();
    if (!call.has("status") && !(matches && call.has("quiet"))) call.print(`${name}: ${matches ? "OK" : "FAILED"}\n`);
    if (!matches) call.status = 1;
  }
  if (call.status && !call.has("status")) call.warn("WARNING: computed checksum did NOT match");
}

const DIGEST_OPTIONS = "b|binary t|text c|check status quiet";
const digestWith = (hash: Hash): Program => utility({ options: DIGEST_OPTIONS }, (call) => printDigests(call, hash));

export const DIGESTS = {
  md5sum: digestWith(md5),
  sha1sum: digestWith(sha1),
  sha256sum: digestWith(sha256),
  sha512sum: digestWith(sha512),
  shasum: utility({ options: `${DIGEST_OPTIONS} a|algorithm=` }, (call) =>
    printDigests(call, { 1: sha1, 256: sha256, 512: sha512 }[call.choice("a", ["1", "256", "512"])]),
  ),
};

export const cksum = utility({}, (call) => {
  for (const { name, bytes } of call.inputs()) {
    let crc = 0;
    const add = (byte: number): void => {
      crc ^= byte << 24;
      for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
    };
    bytes.forEach(add);
    for (let length = bytes.length; length > 0; length >>>= 8) add(length & 255);
    call.print(`${~crc >>> 0} ${bytes.length}${call.operands.length > 0 ? ` ${name}` : ""}\n`);
  }
});

export const base64 = utility({ options: "d|decode i|ignore-garbage w|wrap=", unreproduced: "" }, (call) => {
  const [name = "-"] = call.requireOperands(0, 1);
  if (!call.has("d")) {
    const width = parseCount(call.value("w") ?? "76", "wrap size");
    const text = Buffer.from(call.read(name)).toString("base64");
    call.print(width ? joinLines(text.match(new RegExp(`.{1,${width}}`, "g")) ?? []) : text);
    return;
  }
  const text = call.readText(name).replace(call.has("i") ? /[^A-Za-z\d+/=]/g : /\n/g, "");
  let read = 0;
  for (const [block] of text.matchAll(/[A-Za-z\d+/]+={0,2}/gy)) {
    call.print(Buffer.from(block, "base64"));
    if (block.length % 4 !== 0) break;
    read += block.length;
  }
  if (read < text.length) throw new Failure("invalid input");
});

const NAMED_BYTES = new Map(
  [..."\0\x07\b\t\n\v\f\r"].map((character, index) => [character.charCodeAt(0), `\\${"0abtnvfr"[index]}`]),
);

function cellFormat(type: string): { size: number; format: (bytes: Uint8Array) => string } {
  if (type === "c") {
    const name = (byte = 0): string =>
      NAMED_BYTES.get(byte) ??
      (byte < 32 || byte > 126 ? byte.toString(8).padStart(3, "0") : String.fromCharCode(byte));
    return { size: 1, format: (bytes) => name(bytes[0]).padStart(3) };
  }
  const [, kind, digits = "4"] = /^([xoud])([1248])?$/.exec(type) ?? [];
  if (!kind) throw new Unreproduced(`the type ${type}`);
  const size = Number(digits);
  const radix = kind === "x" ? 16 : kind === "o" ? 8 : 10;
  const width = (256n ** BigInt(size) - 1n).toString(radix).length + (kind === "d" && size < 8 ? 1 : 0);
  const format = (bytes: Uint8Array): string => {
    const value = bytes.reduceRight((sum, byte) => sum * 256n + BigInt(byte), 0n);
    return (kind === "d" ? BigInt.asIntN(size * 8, value) : value)
      .toString(radix)
      .padStart(width, radix === 10 ? " " : "0");
  };
  return { size, format };
}

export const od = utility(
  { options: "A|address-radix= t|format= N|read-bytes= v|output-duplicates c b x d" },
  (call) => {
    const shorthands: Record<string, string> = { c: "c", b: "o1", x: "x2", d: "u2" };
    const types = call.given.flatMap(({ key, value }) => (key === "t" ? value : (shorthands[key] ?? [])));
    if (types.length > 1) throw new Unreproduced("several types at once");
    const { size, format } = cellFormat(types[0] ?? "o2");
    const limit = call.has("N") ? parseCount(call.value("N") ?? "", "number of bytes") : undefined;
    const blocks: Buffer[] = [];
    for (const name of call.inputNames())
      call.attempt(name, () => blocks.push(Buffer.from(call.open(name).read(limit))));
    const bytes = Buffer.concat(blocks).subarray(0, limit);
    const radix = { o: 8, d: 10, x: 16, n: 0 }[call.choice("A", ["o", "d", "x", "n"])];
    const address = (offset: number): string =>
      radix ? offset.toString(radix).padStart(radix === 16 ? 6 : 7, "0") : "";
    let previous = "";
    let starred = false;
    for (let offset = 0; offset < bytes.length; offset += 16) {
      let row = "";
      for (let at = offset; at < Math.min(offset + 16, bytes.length); at += size)
        row += ` ${format(bytes.subarray(at, at + size))}`;
      const repeated = row === previous && !call.has("v");
      call.print(repeated ? (starred ? "" : "*\n") : `${address(offset)}${row}\n`);
      [previous, starred] = [row, repeated];
    }
    if (radix) call.print(`${address(bytes.length)}\n`);
  },
);
