"""The shape that docs/architecture.md promises."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for folder in ("logic", "widgets")
    for path in (ROOT / folder).rglob("*.py")
}
GAMES = {name.split(".")[1] for name in FILES if name.endswith(".notation")} - {"core"}
NAMED_TUPLES = {"_replace", "_asdict", "_fields"}


def imports(name):
    """Those of our modules that a module imports anywhere, for types or in a function too."""
    for node in ast.walk(FILES[name]):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = [*name.split(".")[: -node.level], *filter(None, [node.module])]
            found = [".".join(base), *(".".join([*base, alias.name]) for alias in node.names)]
            yield from (module for module in found if module in FILES)


def test_imports_make_no_circle_but_for_the_check_of_a_state():
    graph = {name: set(imports(name)) for name in FILES}
    graph["logic.core.state"] -= {name for name in FILES if name.startswith("logic.checking")}
    assert len(list(TopologicalSorter(graph).static_order())) == len(FILES)


def test_logic_knows_no_widget_and_only_the_gallery_and_lessons_know_other_games():
    assert len(GAMES) >= 4
    for name in FILES.keys() - {"widgets.gallery", "widgets.edgeeditor"}:
        for module in imports(name):
            assert not (name.startswith("logic") and module.startswith("widgets")), name
            if not name.startswith("logic.lessons.exercises"):
                assert module.split(".")[1] not in GAMES - {name.split(".")[1]}, (name, module)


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
