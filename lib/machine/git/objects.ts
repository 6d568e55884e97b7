import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { compareText } from "../programs/lines";
import { Failure } from "../programs/options";
import { toBytes } from "@/lib/shell/bytes";
import type { FileSystem } from "../types";
import { writeWithFolders } from "./install";

export interface Entry {
  mode: string;
  id: string;
}

/** Every file of a commit, the index or the working tree, by its path. */
export type Snapshot = Map<string, Entry>;

export interface Signature {
  name: string;
  email: string;
  seconds: number;
}

export interface Commit {
  id: string;
  tree: string;
  parents: string[];
  author: Signature;
  committer: Signature;
  message: string;
}

function hash(type: string, content: Uint8Array): string {
  return bytesToHex(sha1(concatBytes(toBytes(`${type} ${content.length}\0`), content)));
}

export function treeId(files: [string, Entry][]): string {
  const children = new Map<string, [string, Entry][]>();
  for (const [path, entry] of files.toSorted(([a], [b]) => compareText(a, b))) {
    const name = path.slice(0, path.indexOf("/") + 1) || path;
    children.set(name, children.get(name) ?? []);
    children.get(name)?.push([path.slice(name.length), entry]);
  }
  const rows = [...children].flatMap(([name, inside]) => {
    const file = name.endsWith("/") ? undefined : inside[0]?.[1];
    return [
      toBytes(file ? `${file.mode} ${name}\0` : `40000 ${name.slice(0, -1)}\0`),
      hexToBytes(file?.id ?? treeId(inside)),
    ];
  });
  return hash("tree", concatBytes(...rows));
}

export function readJson<Content>(fs: FileSystem, path: string): Content {
  try {
    return JSON.parse(fs.readText(path)) as Content;
  } catch {
    throw new Failure(`${path} is missing or corrupt`);
  }
}

/** Objects have the ids that real git gives them, but are kept as plain files: blobs as they are, the rest as JSON. */
export class Objects {
  /** Working files that have been hashed and not stored. */
  private readonly seen = new Map<string, Uint8Array>();

  constructor(
    private readonly fs: FileSystem,
    private readonly folder: string,
  ) {}

  see(content: Uint8Array): string {
    const id = hash("blob", content);
    this.seen.set(id, content);
    return id;
  }

  write(content: Uint8Array): string {
    const id = hash("blob", content);
    writeWithFolders(this.fs, `${this.folder}/blobs/${id}`, content);
    return id;
  }

  blob(id: string): Uint8Array {
    return this.seen.get(id) ?? this.fs.read(`${this.folder}/blobs/${id}`);
  }

  writeTree(snapshot: Snapshot): string {
    const id = treeId([...snapshot]);
    writeWithFolders(this.fs, `${this.folder}/trees/${id}`, JSON.stringify([...snapshot]));
    return id;
  }

  /** Empty without a commit. */
  filesOf(commitId: string | undefined): Snapshot {
    return new Map(
      commitId ? readJson<[string, Entry][]>(this.fs, `${this.folder}/trees/${this.commit(commitId).tree}`) : [],
    );
  }

  writeCommit(commit: Omit<Commit, "id">): string {
    const sign = ({ name, email, seconds }: Signature): string => `${name} <${email}> ${seconds} +0000`;
    const parents = commit.parents.map((parent) => `parent ${parent}\n`).join("");
    const id = hash(
      "commit",
      toBytes(
        `tree ${commit.tree}\n${parents}author ${sign(commit.author)}\ncommitter ${sign(commit.committer)}\n\n${commit.message}`,
      ),
    );
    writeWithFolders(this.fs, `${this.folder}/commits/${id}`, JSON.stringify({ ...commit, id }));
    return id;
  }

  commit(id: string): Commit {
    return readJson(this.fs, `${this.folder}/commits/${id}`);
  }

  findCommit(prefix: string): string | undefined {
    const folder = `${this.folder}/commits`;
    return this.fs.stat(folder) && this.fs.list(folder).find((id) => id.startsWith(prefix));
  }

  /** The commit and all before it, newest first. */
  history(id: string | undefined): Commit[] {
    const commits: Commit[] = [];
    for (let next = id; next; next = commits.at(-1)?.parents[0]) commits.push(this.commit(next));
    return commits;
  }
}
