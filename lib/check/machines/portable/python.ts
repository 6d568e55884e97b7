import type { Source } from "@/lib/check/problems/code/source";
import { isOlder } from "@/lib/machine/platform/difference";
import { PLATFORM_NAMES } from "@/lib/machine/platform/names";
import { platformOf } from "@/lib/machine/platform/platforms";
import { around, dottedName, type Node } from "@/lib/workspace/code/tree";
import { writeAs, type Finding, type Respelling } from "./finding";
import { NEWER_PYTHON } from "./newer-python";

interface Use {
  name: string;
  what: string;
  start: number;
  respelling?: Respelling;
}

const MATCH = /^([ \t]*)match\b[^\n]*:[ \t\r]*\n\s*case\b/gm;
const UNION =
  /^[ \t]*(?:async +)?def [^\n]*(?::|->) *[\w.[\], ]+\| *\w|^[ \t]+\w+: *[\w.[\]]+ *\| *None *(?:=[^\n]*)?,$/m;

function namesUsed({ script }: Source): [string, Node][] {
  const imported = new Set(script.imports.map(({ text }) => text));
  const fields = script.nodes.filter((node) => node.kind === "field" && imported.has(dottedName(node.parts[0])));
  return [
    ...script.imports.flatMap((node) =>
      [node.text, ...node.parts.map(({ text }) => `${node.text}.${text}`)].map((name): [string, Node] => [name, node]),
    ),
    ...fields.map((node): [string, Node] => [dottedName(node), node]),
  ];
}

const isTried = (node: Node): boolean =>
  around(node, "handler").length > 0 ||
  around(node, "try").some(({ parts }) =>
    parts.some(({ kind, text }) => kind === "handler" && /Import|ModuleNot|Attribute/.test(text)),
  );

function libraryUses(source: Source): Use[] {
  if (/\bversion_info\b|\bhasattr\(|\bTYPE_CHECKING\b/.test(source.bare)) return [];
  return namesUsed(source).flatMap(([name, node]) => {
    if (!NEWER_PYTHON.has(name) || isTried(node)) return [];
    const isUtc = name === "datetime.UTC" && node.kind === "field";
    const respelling = isUtc ? writeAs("Write timezone.utc", node, "datetime.timezone.utc") : undefined;
    return { name, what: `\`${name}\``, start: node.start, respelling };
  });
}

function syntaxUses({ bare, script, text }: Source): Use[] {
  const matches = Array.from(bare.matchAll(MATCH), ({ index, 1: indent = "" }) => index + indent.length);
  const uses: Use[] = matches.map((start) => ({ name: "match", what: "`match`", start }));
  const union = script.imports.some((node) => node.text === "__future__") ? null : UNION.exec(bare);
  if (!union) return uses;
  const first = bare.search(/\S/);
  const line = `from __future__ import annotations${text.includes("\r\n") ? "\r\n" : "\n"}`;
  const respelling = writeAs("Import annotations from __future__", { start: first, end: first }, line);
  const start = union.index + union[0].search(/\S/);
  return [...uses, { name: "union", what: "`X | Y` between types", start, respelling }];
}

/** What a Python script uses that some system's Python is too old for. */
export function pythonFindings(source: Source): Finding[] {
  return [...libraryUses(source), ...syntaxUses(source)].flatMap(({ name, what, start, respelling }) =>
    PLATFORM_NAMES.flatMap((platform) => {
      const [since, portable] = NEWER_PYTHON.get(name) ?? [];
      const { label, versions } = platformOf({ platform });
      if (!isOlder(versions.python, `3.${since}`)) return [];
      const reason = `${what} needs Python 3.${since}, and ${label} has ${versions.python.split(".", 2).join(".")}.`;
      return { id: `python:${name}`, reason, portable, platform, start, respelling };
    }),
  );
}
