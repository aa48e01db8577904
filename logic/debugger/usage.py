"""Which variables and attributes a run really used, so that a web page can leave out the rest.

A line's syntax cannot tell: `if upload: print(key)` is one line. So a line with a name that is yet
to be used is followed instruction by instruction. Whatever is not seen that way counts as unused.
"""

import ast
import dis
import sys
from collections import defaultdict
from collections.abc import Iterator
from types import CodeType, FrameType

MAX_VISITS = 2_000  # of one line, after which we stop waiting for it to use a name
NAMING = {*dis.hasname, *dis.haslocal, *dis.hasfree}


class Usage:
    def __init__(self) -> None:
        self._used: set[tuple[object, object]] = set()
        self._waiting: dict[int, dict[int, dict[int, list[tuple[object, object]]]]] = {}
        self._by_key: set[str] = set()
        self._whole: set[str] = set()
        self._visits: dict[tuple[int, int], int] = defaultdict(int)
        # Python 3.12 reports instructions only if some frame asked for that before tracing began.
        sys._getframe().f_trace_opcodes = True

    def has_variable(self, code: CodeType, name: str) -> bool:
        return (_scope(code, name), name) in self._used

    def has_attribute(self, name: str) -> bool:
        return ("attribute", name) in self._used

    def has_entry(self, name: str, key: object) -> bool:
        """A dict that is only ever read as in `settings["size"]` is used only at those keys."""
        return name in self._whole or name not in self._by_key or ("text", key) in self._used

    def read_syntax(self, tree: ast.AST) -> None:
        keyed = set()
        for node in ast.walk(tree):
            match node:
                case ast.Subscript(value, ast.Constant(str())):
                    keyed.add(value)
                case ast.Call(ast.Attribute(value, "get"), [ast.Constant(str()), *_]):
                    keyed.add(value)
                case ast.Name(name) | ast.Attribute(_, name):  # walked after what holds it
                    (self._by_key if node in keyed else self._whole).add(name)

    def lines_of(self, code: CodeType) -> dict[int, dict[int, list[tuple[object, object]]]]:
        """The lines that are still followed, each with the names that wait at each offset."""
        if id(code) not in self._waiting:
            lines = self._waiting[id(code)] = {}
            for line, offset, names in _names_in(code):
                lines.setdefault(line, {})[offset] = names
        return self._waiting[id(code)]

    def on_line(self, frame: FrameType) -> None:
        lines, line = self.lines_of(frame.f_code), frame.f_lineno
        frame.f_trace_opcodes = line in lines
        if line in lines:
            self._visits[key := (id(frame.f_code), line)] += 1
            waiting = (name for names in lines[line].values() for name in names)
            if self._visits[key] > MAX_VISITS or self._used.issuperset(waiting):
                del lines[line]
                frame.f_trace_opcodes = False

    def on_opcode(self, frame: FrameType) -> None:
        offsets = self.lines_of(frame.f_code).get(frame.f_lineno, {})
        self._used.update(offsets.pop(frame.f_lasti, ()))
        frame.f_trace_opcodes = bool(offsets)


def _scope(code: CodeType, name: str) -> object:
    """A closure's variables belong to the outermost function, and a comprehension's to its own."""
    if name in code.co_freevars or name in code.co_cellvars:
        return code.co_filename, code.co_qualname.partition(".<locals>")[0]
    return (code.co_filename, code.co_qualname) if name in code.co_varnames else "global"


def _names_in(code: CodeType) -> Iterator[tuple[int, int, list[tuple[object, object]]]]:
    start = None  # of an instruction with a prefix, which is where Python 3.11 reports it
    for step in dis.get_instructions(code):
        if step.opname == "EXTENDED_ARG":
            start = step.offset if start is None else start
            continue
        line, offset = step.positions and step.positions.lineno, start or step.offset
        reads_or_sets = step.opname.startswith(("LOAD", "STORE")) and "CLOSURE" not in step.opname
        if line and step.opcode in NAMING and reads_or_sets:
            is_attribute = "ATTR" in step.opname or "METHOD" in step.opname
            names = step.argval if isinstance(step.argval, tuple) else [step.argval]
            scoped = [("attribute" if is_attribute else _scope(code, name), name) for name in names]
            yield line, offset, scoped
        elif line and step.opcode in dis.hasconst and type(step.argval) is str:
            yield line, offset, [("text", step.argval)]
        start = None
