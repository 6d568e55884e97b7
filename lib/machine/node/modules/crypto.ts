import { hmac } from "@noble/hashes/hmac.js";
import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import type { CHash } from "@noble/hashes/utils.js";
import { Buffer } from "buffer/index.js";
import type { Runtime } from "../runtime";
import { bytesOf, decoded } from "./stream";

const HASHES = new Map<string, CHash>(Object.entries({ md5, sha1, sha224, sha256, sha384, sha512 }));

interface Digester {
  update(data: unknown, encoding?: string): Digester;
  digest(encoding?: string): Buffer | string;
}

function digester(state: { update(bytes: Uint8Array): unknown; digest(): Uint8Array }): Digester {
  return {
    update(data, encoding) {
      state.update(bytesOf(data, encoding));
      return this;
    },
    digest: (encoding) => decoded(state.digest(), encoding),
  };
}

export function createCrypto(runtime: Runtime): object {
  const { guest } = runtime;
  const randomBytes = (size: number): Buffer => guest.fillRandom(Buffer.alloc(size));

  function hashNamed(name: string): CHash {
    const hash = HASHES.get(name.toLowerCase().replace("-", ""));
    if (hash) return hash;
    runtime.caveat(`The playground has no ${name} hash. Your Node may have it.`);
    throw new Error("Digest method not supported");
  }

  const createHash = (name: string): Digester => digester(hashNamed(name).create());
  return {
    createHash,
    createHmac: (name: string, key: unknown) => digester(hmac.create(hashNamed(name), bytesOf(key))),
    hash: (name: string, data: unknown, encoding = "hex") => createHash(name).update(data).digest(encoding),
    randomBytes,
    randomInt: (low: number, high?: number) =>
      (high === undefined ? 0 : low) + Math.floor(guest.random() * (high === undefined ? low : high - low)),
    randomUUID: () =>
      randomBytes(16)
        .toString("hex")
        .replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-a$4-"),
    getRandomValues(array: ArrayBufferView) {
      guest.fillRandom(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
      return array;
    },
    timingSafeEqual: (a: unknown, b: unknown) => bytesOf(a).equals(bytesOf(b)),
  };
}
