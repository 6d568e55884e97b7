"""Compiles the user's code as an older Python would: newer syntax is refused, and `_older` checks the rest as it runs."""

import ast
import copy
import io
import marshal
import re
import sys
import tokenize
from importlib.machinery import SourceFileLoader
from importlib.util import decode_source

from _host import call, call_for_bytes
from _older import lacked_keywords, lacked_members, lacked_modules, lacks, meet

NEWEST = sys.version_info[1]


def check(name, *arguments, at):
    values = [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    return ast.copy_location(ast.Call(ast.Attribute(ast.Name("__older__"), name), values), at)


def statement(expression):
    return ast.copy_location(ast.Expr(expression), expression)


class Checks(ast.NodeTransformer):
    def __init__(self, defers_annotations):
        self.defers_annotations = defers_annotations
        self.in_function = False
        self.keywords = {name.split(":")[1] for name in lacked_keywords}

    def evaluated(self, annotations):
        """Before 3.14, an annotation is evaluated where it stands."""
        plain = [each for each in annotations if each and not isinstance(each, ast.Starred)]
        return [] if self.defers_annotations else [statement(self.visit(copy.deepcopy(each))) for each in plain]

    def visit_scope(self, node, in_function):
        outer, self.in_function = self.in_function, in_function
        self.generic_visit(node)
        self.in_function = outer
        return node

    def visit_FunctionDef(self, node):
        parameters = [each for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
        returns, node.returns = node.returns, None
        before = self.evaluated([*(each.annotation for each in parameters), returns])
        self.visit_scope(node, True).returns = returns
        return [*before, node]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node):
        return self.visit_scope(node, False)

    def visit_arg(self, node):
        return node

    def visit_MatchValue(self, node):
        return node

    visit_MatchClass = visit_MatchMapping = visit_MatchValue

    def visit_AnnAssign(self, node):
        node.value = node.value and self.visit(node.value)
        return [node, *self.evaluated([] if self.in_function else [node.annotation])]

    def visit_Import(self, node):
        names = [each.name for each in node.names if {each.name, each.name.split(".")[0]} & lacked_modules.keys()]
        return [*(statement(check("importing", name, at=node)) for name in names), node]

    def visit_ImportFrom(self, node):
        names = [each.name for each in node.names if each.name in lacked_members]
        if node.level or not (names or {node.module, node.module.split(".")[0]} & lacked_modules.keys()):
            return node
        return [statement(check("importing", node.module, *names, at=node)), node]

    def visit_Attribute(self, node):
        self.generic_visit(node)
        is_checked = node.attr in lacked_members and isinstance(node.ctx, ast.Load)
        return check("member", node.value, node.attr, at=node) if is_checked else node

    def visit_Name(self, node):
        is_checked = "builtins" in lacked_members.get(node.id, {}) and isinstance(node.ctx, ast.Load)
        return check("builtin", node, node.id, at=node) if is_checked else node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        return check("either", node.left, node.right, at=node) if isinstance(node.op, ast.BitOr) and lacks(10) else node

    def visit_Call(self, node):
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name("hasattr" | "getattr"), [_, ast.Constant(name), *_]) if name in lacked_members:
                return check("probe", node.func, *node.args, at=node)
        if keywords := [each.arg for each in node.keywords if each.arg in self.keywords]:
            node.func = check("callee", node.func, *keywords, at=node.func)
        return node


def newer_f_string(source):
    """The line of the first f-string that needs 3.12: with its own quote, a backslash, a comment or a line break in braces."""
    quotes = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.FSTRING_END:
            quotes.pop()
            continue
        around = quotes[:-1] if token.type == tokenize.FSTRING_MIDDLE else quotes
        breaks_line = token.type == tokenize.NL and around and len(around[-1]) == 1
        if around and (breaks_line or token.type == tokenize.COMMENT or any(each in token.string for each in [*around, "\\"])):
            return token.start[0]
        if token.type == tokenize.FSTRING_START:
            quotes.append(token.string.lstrip("fFrR"))


def refuse(name, what, since, error):
    meet(name, what, since, **({"file": error.filename, "line": error.lineno} if error.filename.startswith("/") else {}))
    raise error from None


def parse(source, name):
    try:
        tree = ast.parse(source, name, feature_version=sys.version_info[:2])
    except SyntaxError as error:
        newer = re.fullmatch(r"(.*) (?:is|are) only supported in Python 3\.(\d+) and greater", error.msg)
        if not newer:
            raise
        # The parser has read the whole statement by now, and an older one stops at its start.
        kinds = (ast.Match, ast.TryStar) if lacks(10) else ast.TryStar
        starts = [each.lineno for each in ast.walk(ast.parse(source, name)) if isinstance(each, kinds)]
        line = min([error.lineno, *starts])
        kind = "match" if newer[1] == "Pattern matching" else newer[1]
        refuse(kind, f"This syntax ({newer[1].lower()})", int(newer[2]), invalid(source, name, line))
    if lacks(12) and re.search("[fF][rR]?['\"]", source) and (line := newer_f_string(source)):
        refuse("f-string", "An f-string with its own quote, a backslash or a line break in braces", 12, invalid(source, name, line))
    return tree


def invalid(source, name, line):
    return SyntaxError("invalid syntax", (name, line, None, source.splitlines()[line - 1]))


def compile_checked(source, name, optimize):
    tree = parse(source if isinstance(source, str) else decode_source(source), name)
    futures = [each for each in tree.body if isinstance(each, ast.ImportFrom) and each.module == "__future__"]
    defers = any(alias.name == "annotations" for each in futures for alias in each.names)
    return compile(ast.fix_missing_locations(Checks(defers).visit(tree)), name, "exec", dont_inherit=True, optimize=optimize)


def compile_users(source, name, optimize=0):
    """Rewriting is slow, so the host keeps the last result for each file."""
    if not lacks(NEWEST):
        return compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    key = f"{name} {sys.hexversion} {optimize}"
    known = call_for_bytes("bytecode", path=key)
    known_source, code = marshal.loads(known) if known else (None, None)
    if known_source != source:
        code = compile_checked(source, name, optimize)
        call("compiled", marshal.dumps((source, code)), path=key)
    return code


SourceFileLoader.source_to_code = lambda _, source, path, **__: compile_users(source, path)
