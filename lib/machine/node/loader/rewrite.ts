import type { AnyNode, Identifier, Literal, Node, Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Parsed } from "./parse";

/** The name by which rewritten code reaches its `ModuleHooks`. */
export const HOOKS = "$hookline";
const DEFAULT_EXPORT = "$hooklineDefault";

/** A binding taken from another module. `name` is "*" for all of it. */
export interface Link {
  specifier: string;
  line: number;
  name?: string;
  local?: string;
  /** "*" passes on every name. */
  exported?: string;
  hasAttributes: boolean;
}

export interface Rewritten {
  /** A function's body, with every line where it was. */
  body: string;
  links: Link[];
  /** Exported name, then local name. */
  exports: [string, string][];
  awaits: boolean;
}

const BLOCKS = new Set(["Program", "BlockStatement", "SwitchCase", "StaticBlock"]);
const TRACED = /^(?!Block|Empty).*Statement$|^(Variable|Class)Declaration$/;
const nameOf = (node: Identifier | Literal): string => (node.type === "Identifier" ? node.name : String(node.value));
const lineOf = (node: Node): number => node.loc?.start.line ?? 1;

function boundNames(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => boundNames(part.type === "Property" ? part.value : part));
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "AssignmentPattern":
      return boundNames(pattern.left);
    case "RestElement":
      return boundNames(pattern.argument);
    default:
      return [];
  }
}

function isBodyOf(parent: AnyNode, node: AnyNode): boolean {
  if (parent.type === "IfStatement") return true;
  return parent.type !== "LabeledStatement" && "body" in parent && parent.body === node;
}

/** Makes each statement report its line, and turns imports and exports into data. */
export function rewrite({ code, tree }: Parsed): Rewritten {
  const edits: { start: number; end: number; text: string; closes: boolean }[] = [];
  const result: Rewritten = { body: "", links: [], exports: [], awaits: false };
  const replace = (start: number, end: number, text: string): void =>
    void edits.push({ start, end, text: text + code.slice(start, end).replace(/[^\n]/g, ""), closes: false });
  const close = (node: Node, text: string): void =>
    void edits.push({ start: node.end, end: node.end, text, closes: true });

  function rewriteModuleSyntax(node: AnyNode): void {
    if (node.type === "ExportDefaultDeclaration") {
      const { declaration } = node;
      const id = /Declaration$/.test(declaration.type) && "id" in declaration ? declaration.id : undefined;
      const keywords = /^export\s+default/.exec(code.slice(node.start, declaration.start))?.[0] ?? "";
      replace(node.start, node.start + keywords.length, id ? ";" : `;const ${DEFAULT_EXPORT} =`);
      close(node, ";");
      result.exports.push(["default", id?.name ?? DEFAULT_EXPORT]);
    } else if (node.type === "ExportNamedDeclaration" && node.declaration) {
      const { declaration } = node;
      const patterns = "declarations" in declaration ? declaration.declarations.map(({ id }) => id) : [declaration.id];
      for (const name of patterns.flatMap(boundNames)) result.exports.push([name, name]);
      replace(node.start, declaration.start, `;${HOOKS}.at(${lineOf(node)});`);
    } else if (
      node.type === "ImportDeclaration" ||
      node.type === "ExportNamedDeclaration" ||
      node.type === "ExportAllDeclaration"
    ) {
      replace(node.start, node.end, ";");
      const from = {
        specifier: String(node.source?.value),
        line: lineOf(node),
        hasAttributes: node.attributes.length > 0,
      };
      if (node.source) result.links.push(from);
      if (node.type === "ExportAllDeclaration") {
        result.links.push({ ...from, name: "*", exported: node.exported ? nameOf(node.exported) : "*" });
        return;
      }
      for (const part of node.specifiers) {
        const local = nameOf(part.local);
        if (part.type === "ImportSpecifier") result.links.push({ ...from, name: nameOf(part.imported), local });
        else if (part.type === "ImportDefaultSpecifier") result.links.push({ ...from, name: "default", local });
        else if (part.type === "ImportNamespaceSpecifier") result.links.push({ ...from, name: "*", local });
        else if (node.source) result.links.push({ ...from, name: local, exported: nameOf(part.exported) });
        else result.exports.push([nameOf(part.exported), local]);
      }
    }
  }

  fullAncestor(tree, (node, _state, ancestors) => {
    const parent = ancestors.at(-2);
    if (parent && TRACED.test(node.type) && !("directive" in node)) {
      const report = `${HOOKS}.at(${lineOf(node)});`;
      if (BLOCKS.has(parent.type)) replace(node.start, node.start, report);
      else if (isBodyOf(parent, node)) {
        replace(node.start, node.start, `{${report}`);
        close(node, "}");
      }
    }
    if (node.type === "ImportExpression") replace(node.start, node.start + "import".length, `${HOOKS}.import`);
    if (node.type === "MetaProperty" && node.meta.name === "import") replace(node.start, node.end, `${HOOKS}.meta`);
    if (node.type === "UnaryExpression" && node.operator === "typeof" && node.argument.type === "Identifier") {
      replace(node.start, node.end, ` ${HOOKS}.typeOf(() => typeof ${node.argument.name})`);
    }
    if (node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await)) {
      result.awaits ||= !ancestors.some(({ type }) => type.includes("Function"));
    }
    rewriteModuleSyntax(node);
  });

  // At one position, what closes comes first, then what is inserted, then what is replaced.
  edits.sort((a, b) => a.start - b.start || Number(b.closes) - Number(a.closes) || a.end - b.end);
  let position = 0;
  for (const { start, end, text } of edits) {
    result.body += code.slice(position, start) + text;
    position = end;
  }
  result.body += code.slice(position);
  return result;
}
