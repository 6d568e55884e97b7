import { joinPath } from "../../paths";
import type { FileStat } from "../../types";
import { padded } from "../c-format";
import { compareText, joinLines, unescapeText } from "../lines";
import { Unreproduced } from "../options";
import { strftime } from "../time/format";
import { utility, type Call } from "../utility";
import { modeLetters, ownerOf } from "./modes";
import { walk } from "./walk";

interface Entry {
  name: string;
  path: string;
  stat: FileStat;
}

function kilobytes({ kind, size }: FileStat): number {
  return kind === "symlink" ? 0 : Math.ceil(size / 4096) * 4;
}

function humanSize(bytes: number): string {
  const power = Math.floor(Math.log2(bytes || 1) / 10);
  const value = bytes / 1024 ** power;
  if (power === 0) return String(bytes);
  return (value < 10 ? (Math.ceil(value * 10) / 10).toFixed(1) : Math.ceil(value)) + "KMG".charAt(power - 1);
}

function printEntries(call: Call, entries: Entry[]): void {
  const label = ({ name, stat }: Entry): string => {
    if (stat.kind === "directory") return call.has("F", "p") ? `${name}/` : name;
    return call.has("F") ? name + (stat.kind === "symlink" ? "@" : stat.mode & 0o111 ? "*" : "") : name;
  };
  if (!call.has("l")) return call.print(joinLines(entries.map(label)));
  const size = ({ stat }: Entry): string => (call.has("h") ? humanSize(stat.size) : String(stat.size));
  const width = entries.reduce((most, entry) => Math.max(most, size(entry).length), 0);
  for (const entry of entries) {
    const { stat, path } = entry;
    const links =
      stat.kind === "directory"
        ? 2 +
          call.fs.list(call.path(path)).filter((name) => call.stat(joinPath(path, name), false)?.kind === "directory")
            .length
        : 1;
    const recent = call.process.system.now() - stat.modifiedMs < 15_778_476_000;
    const name = stat.kind === "symlink" ? `${entry.name} -> ${call.fs.readLink(call.path(path))}` : label(entry);
    call.print(
      `${modeLetters(stat)} ${links} ${ownerOf(stat)} ${ownerOf(stat)} ${size(entry).padStart(width)} ${strftime(recent ? "%b %e %R" : "%b %e  %Y", stat.modifiedMs)} ${name}\n`,
    );
  }
}

export const ls = utility(
  {
    options: "1 a|all A|almost-all d|directory l h|human-readable t r|reverse S R|recursive F|classify p color?",
    failure: 2,
  },
  (call) => {
    const order = (a: Entry, b: Entry): number =>
      ((call.has("t") ? b.stat.modifiedMs - a.stat.modifiedMs : call.has("S") ? b.stat.size - a.stat.size : 0) ||
        compareText(a.name, b.name)) * (call.has("r") ? -1 : 1);
    const entries: Entry[] = [];
    for (const name of call.operands.length > 0 ? call.operands : ["."]) {
      const followed = call.has("l", "d", "F") ? undefined : call.stat(name);
      call.attempt(`cannot access '${name}'`, () =>
        entries.push({ name, path: name, stat: followed ?? call.existing(name, false) }),
      );
    }
    const isFolder = ({ stat }: Entry): boolean => stat.kind === "directory" && !call.has("d");
    const files = entries.sort(order).filter((entry) => !isFolder(entry));
    printEntries(call, files);
    let gap = files.length > 0 ? "\n" : "";

    const listFolder = ({ path }: Entry): void => {
      if (call.operands.length > 1 || call.has("R")) call.print(`${gap}${path}:\n`);
      gap = "\n";
      const names = [...(call.has("a") ? [".", ".."] : []), ...call.fs.list(call.path(path))].filter(
        (name) => call.has("a", "A") || !name.startsWith("."),
      );
      const inside = names
        .map((name) => ({ name, path: joinPath(path, name), stat: call.existing(joinPath(path, name), false) }))
        .sort(order);
      const total = inside.reduce((sum, { stat }) => sum + kilobytes(stat), 0);
      if (call.has("l")) call.print(`total ${call.has("h") ? humanSize(total * 1024) : total}\n`);
      printEntries(call, inside);
      if (call.has("R")) inside.filter((entry) => isFolder(entry) && !/^\.\.?$/.test(entry.name)).forEach(listFolder);
    };
    entries.filter(isFolder).forEach(listFolder);
  },
);

export const du = utility({ options: "s|summarize h|human-readable k m b|bytes" }, (call) => {
  for (const name of call.operands.length > 0 ? call.operands : ["."]) {
    call.attempt(`cannot access '${name}'`, () => {
      const stat = call.existing(name, false);
      const inside = stat.kind === "directory" ? [...walk(call.fs, call.path(name))].map((entry) => entry.stat) : [];
      if (!call.has("s") && inside.some(({ kind }) => kind === "directory"))
        throw new Unreproduced("a size for each folder");
      const bytes = [stat, ...inside].reduce(
        (sum, entry) => sum + (call.has("b") ? entry.size : kilobytes(entry) * 1024),
        0,
      );
      call.print(
        `${call.has("h") ? humanSize(bytes) : Math.ceil(bytes / (call.has("b") ? 1 : call.has("m") ? 1024 ** 2 : 1024))}\t${name}\n`,
      );
    });
  }
});

/** Fills in `%s` and its like from `fields`. */
export function fillFormat(format: string, fields: Record<string, string | number>): string {
  return format.replace(/%(-?)(\d*)([^])/g, (token, flags: string, width: string, type: string) => {
    const value = type === "%" ? type : fields[type];
    if (value === undefined) throw new Unreproduced(`the format ${token}`);
    return padded(String(value), { flags, width: Number(width), type });
  });
}

export const stat = utility(
  {
    options: "c|format= printf= L|dereference f|file-system",
    version: "stat (GNU coreutils) 9.1",
    unreproduced: "t terse cached",
  },
  (call) => {
    const format = call.has("printf") ? unescapeText(call.value("printf") ?? "") : `${call.value("c")}\n`;
    for (const name of call.requireOperands(1)) {
      call.attempt(
        call.has("f") ? `cannot read file system information for '${name}'` : `cannot statx '${name}'`,
        () => {
          const found = call.existing(name, call.has("L"));
          // Scripts try BSD's `stat -f %m file` first. GNU's describes the file system, and fails on `%m` as a name.
          if (call.has("f") && !call.has("c"))
            return call.print(
              `  File: "${name}"\n    ID: 0        Namelen: 255     Type: ext2/ext3\nBlock size: 4096       Fundamental block size: 4096\nBlocks: Total: 8192       Free: 8192       Available: 8192\nInodes: Total: 20000      Free: 20000\n`,
            );
          if (call.has("f")) throw new Unreproduced("the option -f");
          const [seconds, time, id] = [
            Math.floor(found.modifiedMs / 1000),
            strftime("%F %T.%N %z", found.modifiedMs),
            found.rootOwned ? 0 : 1000,
          ];
          const kind =
            found.kind === "file"
              ? `regular ${found.size ? "" : "empty "}file`
              : found.kind === "symlink"
                ? "symbolic link"
                : "directory";
          const fields = {
            n: name,
            s: found.size,
            a: found.mode.toString(8),
            A: modeLetters(found),
            F: kind,
            U: ownerOf(found),
            G: ownerOf(found),
            u: id,
            g: id,
          };
          const fill = call.has("c", "printf")
            ? format
            : "  File: %n\n  Size: %-10s\t%F\nAccess: (0%a/%A)  Uid: (%5u/%8U)   Gid: (%5g/%8G)\nModify: %y\n";
          call.print(fillFormat(fill, { ...fields, X: seconds, Y: seconds, Z: seconds, x: time, y: time, z: time }));
        },
      );
    }
  },
);
