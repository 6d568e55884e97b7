import { readdirSync, readFileSync } from "node:fs";
import type { RecordedCase } from "./case";

export interface Recording extends RecordedCase {
  name: string;
  observed: Record<string, unknown>;
  unchecked?: Record<string, string>;
}

export const CASE_FILES = readdirSync(new URL("cases/", import.meta.url)).map((name) => `cases/${name}`);

export function loadRecordings(file: string): Recording[] {
  return JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
}
