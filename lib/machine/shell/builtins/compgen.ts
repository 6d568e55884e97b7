import { glob } from "../expand/glob";
import { valueOf } from "../parameters";
import { type Builtin, parseFlags } from "./builtin";

export const compgen: Builtin = (shell, args) => {
  const { flags, operands } = parseFlags(shell, args, "abcdefgjksuvo:A:G:W:F:C:X:P:S:");
  const [prefix = ""] = operands;
  const candidates = [...flags].flatMap(([letter, value]) => {
    if (letter === "G") return glob(shell, value) ?? (shell.fs.stat(shell.path(value)) ? [value] : []);
    if (letter === "W") return value.split(/\s+/).filter(Boolean);
    if (letter === "v") return shell.variables.names().filter((name) => valueOf(shell, name) !== undefined);
    if (letter === "e") return Object.keys(shell.variables.exported()).sort();
    if (letter === "A" && value === "function") return [...shell.functions.keys()].sort();
    shell.unsupported(`compgen -${letter}`);
    return [];
  });
  const matches = candidates.filter((candidate) => candidate.startsWith(prefix));
  for (const match of matches) shell.print(`${match}\n`);
  return Number(matches.length === 0);
};
