import { tsPlugin } from "@sveltejs/acorn-typescript";
import { Parser, type AnyNode, type Comment, type Options } from "acorn";
import { LooseParser } from "acorn-loose";
import { makeCall, makeEntry, makeField, makeNode, type Kind, type Node, type Parsed } from "./tree";

/** TypeScript is read by trial and error, and each level of nesting can double the trials. */
function withTokenLimit(Base: typeof Parser): typeof Parser {
  const { nextToken } = Base.prototype as Parser & { nextToken(): void };
  return class extends Base {
    #tokensRead = 0;

    nextToken(): void {
      if (this.#tokensRead++ > 1000 + 4 * this.input.length) throw new RangeError("Nested too deeply");
      nextToken.call(this);
    }
  };
}

/** The last one reads past a syntax error. */
const PARSERS = [Parser, Parser.extend(tsPlugin(), withTokenLimit), LooseParser];
const OPTIONS: Options = {
  ecmaVersion: "latest",
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  // The TypeScript plugin needs them.
  locations: true,
};

const HOLDERS: Record<string, Kind> = {
  ArrayExpression: "list",
  ObjectExpression: "object",
  ObjectPattern: "object",
  ConditionalExpression: "choice",
  ReturnStatement: "return",
  ThrowStatement: "raise",
  ExpressionStatement: "statement",
  VariableDeclaration: "statement",
  ArrowFunctionExpression: "function",
  FunctionExpression: "function",
  CatchClause: "handler",
  ForStatement: "branch",
  ForInStatement: "branch",
  ForOfStatement: "branch",
  WhileStatement: "branch",
};
const WRAPPERS = /^(Await|Chain|TSAs|TSSatisfies|TSNonNull)Expression$|^TSTypeAssertion$/;
const TYPES = /^TS(Type(?!Assertion)|Interface|Declare)/;

const isNode = (value: unknown): value is AnyNode => typeof value === "object" && value !== null && "type" in value;

function childrenOf(node: AnyNode): AnyNode[] {
  const children = Object.values(node).flat().filter(isNode);
  return children.filter(({ type }) => !TYPES.test(type)).sort((a, b) => a.start - b.start);
}

function read(node: AnyNode, text: string): Node {
  const part = (child: AnyNode): Node => read(child, text);
  const parts = (): Node[] => childrenOf(node).map(part);
  const key = (child: AnyNode, isComputed: boolean): Node =>
    child.type === "Identifier" && !isComputed ? makeNode("key", child, [], child.name) : part(child);
  const branch = (child: AnyNode, keyword: string): Node => makeNode("branch", child, [part(child)], keyword);

  switch (node.type) {
    case "Identifier":
      return makeNode("name", node, [], node.name);
    case "Literal":
      if (typeof node.value === "number") return makeNode("number", node, [], node.raw);
      if (!node.regex && typeof node.value !== "string") break;
      return makeNode("string", node, [], node.regex?.pattern ?? text.slice(node.start + 1, node.end - 1));
    case "TemplateLiteral":
      return makeNode("string", node, node.expressions.map(part), text.slice(node.start + 1, node.end - 1));
    case "MemberExpression":
      return makeField(node, part(node.object), key(node.property, node.computed));
    case "Property":
      return makeEntry(key(node.key, node.computed), part(node.value));
    case "CallExpression":
    case "NewExpression":
      return makeCall(node, [node.callee, ...node.arguments].map(part));
    case "TaggedTemplateExpression":
      return makeCall(node, [node.tag, node.quasi].map(part));
    case "ImportExpression":
      return makeCall(node, [makeNode("name", node, [], "import"), part(node.source)]);
    case "ImportDeclaration":
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
      if (!node.source) break;
      return makeNode("import", node.source, [], String(node.source.value));
    case "VariableDeclarator":
      return makeNode(node.init ? "assignment" : "other", node, parts());
    case "AssignmentExpression":
      return makeNode(node.operator === "=" ? "assignment" : "other", node, parts());
    case "BinaryExpression":
      return makeNode(/^[!=]==?$/.test(node.operator) ? "equality" : "other", node, parts());
    case "LogicalExpression":
      return makeNode(node.operator === "&&" ? "branch" : "either", node, parts());
    case "FunctionDeclaration":
      return makeNode("function", node, parts(), node.id?.name);
    case "SwitchCase":
      return makeNode("branch", node, parts(), node.test ? "case" : "else");
    case "IfStatement": {
      const otherwise = node.alternate ? [branch(node.alternate, "else")] : [];
      return makeNode("other", node, [part(node.test), branch(node.consequent, "if"), ...otherwise]);
    }
  }
  const below = parts();
  return (WRAPPERS.test(node.type) && below[0]) || makeNode(HOLDERS[node.type] ?? "other", node, below);
}

/** JavaScript or TypeScript, as a module or not. */
export function parseJavaScript(text: string): Parsed | undefined {
  const code = text.replace(/^(\uFEFF?)#!/, "$1//");
  for (const parser of PARSERS) {
    const comments: Comment[] = [];
    try {
      return { root: read(parser.parse(code, { ...OPTIONS, onComment: comments }), text), comments };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}
