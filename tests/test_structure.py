"""Rules of docs/architecture.md that the import contracts in pyproject.toml cannot hold."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for folder in ("logic", "widgets")
    for path in (ROOT / folder).rglob("*.py")
}
NAMED_TUPLES = {"_make", "_replace", "_asdict", "_fields"}


def test_one_file_sets_pythons_hooks():
    hooks = {"settrace", "setprofile", "monitoring"}
    setters = [
        name
        for name, tree in FILES.items()
        if hooks & {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    ]
    assert setters == ["logic.running.tracer"]


def test_no_two_types_share_a_name():
    names = Counter(
        node.name for tree in FILES.values() for node in tree.body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_no_module_reaches_for_a_private_member_of_another():
    reaches = []
    for name, tree in FILES.items():
        nodes = list(ast.walk(tree))
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        own = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
        own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        own |= {node.id for node in nodes if isinstance(node, ast.Name)}
        own |= {node.attr for node in attributes if ast.unparse(node.value) in ("self", "super()")}
        reaches += [
            f"{name}: {ast.unparse(node)}"
            for node in attributes
            if node.attr.startswith("_")
            and not node.attr.endswith("_")  # Python's and IPython's protocols
            and node.attr not in own | NAMED_TUPLES
            and ast.unparse(node.value) != "sys"
        ]
    assert reaches == []
