import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import { makeCall, makeEntry, makeField, makeNode, type Kind, type Node, type Parsed, type Span } from "./tree";

const WORDS: Record<string, Kind> = { VariableName: "name", PropertyName: "key", Number: "number" };
const HOLDERS: Record<string, Kind> = {
  ArrayExpression: "list",
  TupleExpression: "list",
  ReturnStatement: "return",
  RaiseStatement: "raise",
  ExpressionStatement: "statement",
  LambdaExpression: "function",
  ForStatement: "branch",
  WhileStatement: "branch",
  MatchClause: "branch",
};

const spanOf = ({ from, to }: SyntaxNode): Span => ({ start: from, end: to });

/** Keywords and punctuation are named by their own text. */
const isSyntax = ({ name }: SyntaxNode): boolean => !/^[A-Z]/.test(name) || /Op$|^(Comment|TypeDef)$/.test(name);

function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (child.name !== "Comment") children.push(child);
  return children;
}

class Reader {
  constructor(private readonly text: string) {}

  private written(node: SyntaxNode | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  private all(nodes: SyntaxNode[]): Node[] {
    return nodes.filter((node) => !isSyntax(node)).map((node) => this.read(node));
  }

  read(node: SyntaxNode): Node {
    const [span, children] = [spanOf(node), childrenOf(node)];
    const word = WORDS[node.name];
    if (word) return makeNode(word, span, [], this.written(node));
    switch (node.name) {
      case "String":
      case "FormatString": {
        const holes = this.all(node.getChildren("FormatReplacement"));
        const content = /^\w*("""|'''|["'])([^]*?)\1?$/.exec(this.written(node))?.[2];
        return makeNode("string", span, holes, content);
      }
      case "ImportStatement":
        return makeNode("other", span, this.imports(children));
      case "TryStatement":
        return makeNode("try", span, this.clauses(children));
      case "IfStatement":
        return makeNode("other", span, this.clauses(children));
      case "FunctionDefinition":
        return makeNode("function", span, this.all(children).slice(1), this.written(node.getChild("VariableName")));
      case "DictionaryExpression":
        return makeNode("object", span, this.entries(children));
      case "CallExpression":
        return makeCall(span, this.all([...children.slice(0, 1), ...childrenOf(node.getChild("ArgList"))]));
      default:
        return this.combine(node, this.all(children), children[1]);
    }
  }

  private combine(node: SyntaxNode, parts: Node[], operator: SyntaxNode | undefined): Node {
    const span = spanOf(node);
    const [first, second, third] = parts;
    if (first && !second && /^(ParenthesizedExpression|AwaitExpression|FormatReplacement|Subscript)$/.test(node.name))
      return first;
    if (first && second) {
      if (node.name === "MemberExpression") return makeField(span, first, second);
      if (node.name === "ConditionalExpression" && third) return makeNode("choice", span, [second, first, third]);
      if (node.name === "AssignStatement" && !third)
        return makeNode("statement", span, [makeNode("assignment", span, parts)]);
      if (operator?.name === "or") return makeNode("either", span, parts);
      if (operator?.name === "CompareOp" && /^[!=]=$/.test(this.written(operator)))
        return makeNode("equality", span, parts);
    }
    return makeNode(HOLDERS[node.name] ?? "other", span, parts);
  }

  private entries(children: SyntaxNode[]): Node[] {
    return children.flatMap((child, index) => {
      const [before, next, value] = [children[index - 1], children[index + 1], children[index + 2]];
      if (isSyntax(child) || before?.name === ":") return [];
      return next?.name === ":" && value ? makeEntry(this.read(child), this.read(value)) : this.read(child);
    });
  }

  /** The grammar lays out the clauses of `if` and `try` flat: a keyword, what it tests or catches, a body. */
  private clauses(children: SyntaxNode[]): Node[] {
    const clauses: Node[] = [];
    let head: SyntaxNode[] = [];
    for (const child of children) {
      head.push(child);
      if (child.name !== "Body") continue;
      const [keyword = child, test] = head;
      const subject = test === child ? "" : this.written(test);
      const span = { start: keyword.from, end: child.to };
      const body = this.all(childrenOf(child));
      const isCertain = /^(try|finally)$/.test(keyword.name) || subject.startsWith("__name__");
      if (keyword.name === "except") clauses.push(makeNode("handler", span, body, subject));
      else
        clauses.push(
          ...this.all(head.slice(0, -1)),
          makeNode(isCertain ? "other" : "branch", spanOf(child), body, keyword.name),
        );
      head = [];
    }
    return clauses;
  }

  private imports(children: SyntaxNode[]): Node[] {
    const names: Node[] = [];
    let name: Node | undefined;
    children.forEach((child, index) => {
      const isPiece = /^(VariableName|\.|Ellipsis)$/.test(child.name) && children[index - 1]?.name !== "as";
      if (!isPiece) name = undefined;
      else if (name) Object.assign(name, { end: child.to, text: name.text + this.written(child) });
      else names.push((name = makeNode("key", spanOf(child), [], this.written(child))));
    });
    const [module, ...taken] = names;
    if (module && children[0]?.name === "from") return [makeNode("import", module, taken, module.text)];
    return names.map((each) => makeNode("import", each, [], each.text));
  }
}

/** The parser reads past a syntax error. */
export function parsePython(text: string): Parsed {
  const tree = parser.parse(text.replace(/^\uFEFF/, "\n"));
  const comments: Span[] = [];
  tree.iterate({ enter: ({ name, from, to }) => void (name === "Comment" && comments.push({ start: from, end: to })) });
  return { root: new Reader(text).read(tree.topNode), comments };
}
