"""A recorded function: its names, and the syntax of each of its lines."""

import ast
import inspect
import linecache
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from ..running.frames import UNNAMED

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Function:
    """tree: its definition, or None if Python has no source for it.
    globals, attributes: the global data and the attributes that it names.
    subscripted: the variables and attributes that it subscripts.
    """

    def __init__(self, frame: FrameType) -> None:
        self.code = code = frame.f_code
        self.has_cells = bool(code.co_freevars or code.co_cellvars)
        self.locals = {*code.co_varnames, *code.co_freevars, *code.co_cellvars}
        self.parameters = code.co_varnames[
            : code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & inspect.CO_VARARGS)
        ]
        self._source = "".join(linecache.getlines(code.co_filename, frame.f_globals))
        definitions = _definitions_of(code, self._source)
        self.tree = definitions[0] if definitions else None
        self._nodes: dict[int, list[ast.AST]] = defaultdict(list)
        for definition in definitions:  # several only for lambdas that share a line
            self._index(definition.body if isinstance(definition.body, list) else [definition.body])

        nodes = [node for definition in definitions for node in ast.walk(definition)]
        named = list(dict.fromkeys(name for part in _parts(code) for name in part.co_names))
        variables = {node.id for node in nodes if isinstance(node, ast.Name)}
        self.attributes = named
        self.sets_nonlocal = any(isinstance(node, ast.Nonlocal) for node in nodes)
        self.globals = [
            name
            for name in named
            if (name in variables or not definitions)
            and name not in self.locals
            and (name in frame.f_globals or name not in frame.f_builtins)
            and not issubclass(type(frame.f_globals.get(name)), FunctionType | ModuleType | type)
        ]
        self.subscripted = {
            getattr(node.value, "id", None) or getattr(node.value, "attr", None)
            for node in nodes
            if isinstance(node, ast.Subscript)
        }

    def nodes(self, line: int) -> list[ast.AST]:
        """What runs for this line: whole simple statements, and the header of any other."""
        return self._nodes.get(line, [])

    def text_of(self, node: ast.AST) -> str:
        """As the source spells it."""
        return ast.get_source_segment(self._source, node) or ast.unparse(node)

    def _index(self, statements: list[ast.stmt] | list[ast.expr] | list[ast.AST]) -> None:
        for statement in statements:
            header: list[ast.AST] = []
            inner: list[ast.AST] = []
            for child in ast.iter_child_nodes(statement):
                is_block = isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case)
                (inner if is_block else header).append(child)
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                continue
            nodes = header if inner else [statement]
            placed: list[Any] = [
                part for node in nodes for part in ast.walk(node) if hasattr(part, "end_lineno")
            ]
            if placed:
                first = getattr(statement, "lineno", None) or placed[0].lineno
                for line in range(first, max(part.end_lineno for part in placed) + 1):
                    self._nodes[line] += nodes
            self._index(inner)


def _parts(code: CodeType) -> Iterator[CodeType]:
    """The code, and that of its comprehensions."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name in UNNAMED:
            yield from _parts(constant)


def _definitions_of(code: CodeType, source: str) -> list[Definition]:
    """Nothing if the source does not fit the code, as after a file was edited."""
    wanted = {name for name in (*code.co_varnames, *code.co_names) if name.isidentifier()}
    found = _definitions(source).get((code.co_name, code.co_firstlineno), [])
    return [
        definition
        for definition in found
        if all("__" in name for name in wanted - _words_in(definition))  # or private names
    ]


def _words_in(definition: Definition) -> set[str]:
    return {
        word
        for node in ast.walk(definition)
        for _, value in ast.iter_fields(node)
        if isinstance(value, str)
        for word in (value, *value.split("."))
    }


@lru_cache(maxsize=16)
def _definitions(source: str) -> dict[tuple[str, int], list[Definition]]:
    """By name and first line."""
    found: dict[tuple[str, int], list[Definition]] = defaultdict(list)
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return found
    for node in ast.walk(tree):
        if isinstance(node, ast.Lambda):
            found["<lambda>", node.lineno].append(node)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            first = node.decorator_list[0] if node.decorator_list else node
            found[node.name, first.lineno].append(node)
    return found
