import type { ScriptedProgram } from "@/lib/machine/setup";
import { splitWords } from "../runs";

const PROJECT_TOOLS =
  /^(npm|npx|pnpm|yarn|bun|uv|make|just|cargo|go|gofmt|rustfmt|pytest|ruff|black|mypy|prettier|eslint|biome|tsc|vitest|jest|mvn|gradle|\.\/(gradlew|mvnw)|dotnet|mix|rubocop|bundle|terraform|curl)$/;

/** The shell answers these itself, so no scripted reply is asked. */
const BUILT_IN = /^(test|true|false|echo|printf|cd|pwd|command|type|exit|eval|exec|read|set|source|\.|:|\w+=.*)$/;

/** Stand-ins for a command, when it is a plain chain of tools that the playground lacks. */
export function standIns(command: string, exitCode: number): ScriptedProgram[] | undefined {
  const programs = command.split("&&").map((part) => part.trim().split(" ")[0] ?? "");
  const isPlain = /^([\w ./:=@,+-]|&&|"\$FILE")+$/.test(command);
  if (!isPlain || !programs.every((program) => PROJECT_TOOLS.test(program))) return undefined;
  return [...new Set(programs)].map((program) => ({ command: program, exitCode }));
}

/** A reply to one program with plain arguments. */
export function answering(
  line: string,
  reply: Pick<ScriptedProgram, "exitCode" | "stdout">,
): ScriptedProgram | undefined {
  const words = splitWords(line.replace(/ "\$FILE"\s*$/, ""));
  const isPlain = words.every((word) => /^[\w./:=@,+%-]+$/.test(word)) && !BUILT_IN.test(words[0] ?? ":");
  return isPlain ? { command: words.join(" "), ...reply } : undefined;
}
