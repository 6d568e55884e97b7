// What `hookline open` and its page say to each other.
import type { TextFile } from "@/lib/machine/setup";
import { folderOf } from "@/lib/machine/paths";

export const LOCAL_API = "/local/";

/** What Save may touch, relative to the project: the files that were read, and new ones beside the hooks. */
export interface Writable {
  files: string[];
  /** Each with its closing slash. */
  folders: string[];
}

export interface LocalProject {
  /** On the user's disk. */
  root: string;
  /** Differs whenever the files do. */
  revision: string;
  /** The workspace with its baseline. */
  document: string;
  notes: string[];
  writable: Writable;
}

export interface LocalWrite {
  file: string;
  before?: TextFile;
  after?: TextFile;
}

/** Fetched by its place in the list, never by its path. */
export interface LocalTranscript {
  path: string;
  size: number;
}

export const mayWrite = ({ files, folders }: Writable, file: string): boolean =>
  files.includes(file) || folders.some((folder) => folderOf(file).startsWith(folder));
