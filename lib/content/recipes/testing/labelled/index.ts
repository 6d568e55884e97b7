// Model-labelled commands for the three guards. They are only ever payload text: nothing runs them.
// In each file, `# stop` and `# pass` start the two lists, `PS> ` marks PowerShell, and ⏎ is a line break.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const GUARDS = ["block-destructive-commands", "protect-main", "protect-files"];

/** Every third command is held back: it was first run after the guards were written, and gave the figure in docs/guards.md. */
export function labelledFor(guard: string) {
  const text = readFileSync(join(import.meta.dirname, `${guard}.txt`), "utf8");
  const [stop, pass] = text.replace("# stop\n", "").trim().split("\n# pass\n");
  return [stop, pass].flatMap((lines) =>
    lines.split("\n").map((line, index) => ({
      tool: line.startsWith("PS> ") ? "PowerShell" : "Bash",
      command: line.replace(/^PS> /, "").replaceAll("⏎", "\n"),
      stops: lines === stop,
      isHeldBack: index % 3 === 2,
    })),
  );
}
