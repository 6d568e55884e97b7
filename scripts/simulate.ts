// Reads one conformance case a line, and writes one account a line. See e2e/conformance/README.md.
import { createInterface } from "node:readline";
import { playCase } from "@/e2e/conformance/play";
import { findProblems } from "@/lib/check/problems/find-problems";

async function answer(line: string): Promise<string> {
  try {
    const { workspace, trace, account } = await playCase(JSON.parse(line));
    return JSON.stringify({ ...account, findings: findProblems(workspace, trace) });
  } catch (error) {
    console.error(error);
    return `This case could not be played: ${JSON.stringify(String(error))}`;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim()) process.stdout.write(`${await answer(line)}\n`);
}
