// fflate hides run bits and trusts the sizes that an archive declares, so the directory is read here.
import { inflate } from "@/lib/workspace/inflate";
import { InputError } from "@/lib/claude/input-error";
import type { IncomingFile } from "@/lib/workspace/repository/source";

const END_OF_DIRECTORY = 0x06054b50;
const END_RECORD_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const UNIX = 3;
const SYMBOLIC_LINK = 0o120000;
const STORED = 0;
const DEFLATED = 8;
/** Code page 437 from 0x80, in which Windows writes names. */
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";

const viewOf = async (blob: Blob): Promise<DataView> => new DataView(await blob.arrayBuffer());

function nameOf(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  return name.includes("\uFFFD")
    ? Array.from(bytes, (byte) => DOS_LETTERS[byte - 0x80] ?? String.fromCharCode(byte)).join("")
    : name;
}

async function directoryOf(zip: Blob): Promise<DataView> {
  const tail = await viewOf(zip.slice(-END_RECORD_BYTES - LONGEST_COMMENT));
  let end = tail.byteLength - END_RECORD_BYTES;
  while (tail.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  const start = tail.getUint32(end + 16, true);
  // An archive that is ZIP64 only for its number of files still has true offsets here.
  if (start > zip.size) throw new RangeError("ZIP64");
  return viewOf(zip.slice(start, start + tail.getUint32(end + 12, true)));
}

async function contentOf(zip: Blob, entry: DataView, mostBytes: number): Promise<Blob> {
  const method = entry.getUint16(10, true);
  if (entry.getUint16(8, true) & 1)
    throw new InputError("It is protected by a password. Unpack it, and drop the folder.");
  if (method !== STORED && method !== DEFLATED) throw new RangeError("Unknown compression");
  const headerAt = entry.getUint32(42, true);
  const header = await viewOf(zip.slice(headerAt, headerAt + 30));
  const start = headerAt + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = zip.slice(start, start + entry.getUint32(20, true));
  return method === STORED ? packed : inflate(new Uint8Array(await packed.arrayBuffer()), "deflate-raw", mostBytes);
}

function explain(error: unknown): never {
  if (error instanceof InputError) throw error;
  throw new InputError("The ZIP is damaged, or of a kind that Hookline cannot read. Unpack it, and drop the folder.");
}

async function entriesOf(zip: Blob): Promise<IncomingFile[]> {
  const directory = await directoryOf(zip);
  const files: IncomingFile[] = [];
  for (let at = 0; at < directory.byteLength;) {
    const entry = new DataView(directory.buffer, at);
    const nameLength = entry.getUint16(28, true);
    const path = nameOf(new Uint8Array(directory.buffer, at + 46, nameLength)).replaceAll("\\", "/");
    const mode = entry.getUint8(5) === UNIX ? entry.getUint16(40, true) : 0;
    at += 46 + nameLength + entry.getUint16(30, true) + entry.getUint16(32, true);
    if (path.endsWith("/")) continue;
    files.push({
      path,
      size: () => entry.getUint32(24, true),
      executable: mode === 0 ? undefined : (mode & 0o100) !== 0,
      isLink: (mode & 0o170000) === SYMBOLIC_LINK,
      read: (mostBytes) => contentOf(zip, entry, mostBytes).catch(explain),
    });
  }
  return files;
}

/** Lists a ZIP's files without unpacking any. */
export const listZip = (zip: Blob): Promise<IncomingFile[]> => entriesOf(zip).catch(explain);
