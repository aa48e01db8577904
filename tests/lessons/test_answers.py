"""Each table in `answers/` is tried in the cells of its lesson, as a student would type it.

A row changes the solved cell in one way: `value` replaces a typed answer, `body` the lines between
the solution marks, `swap = [old, new]` some text, and `cell` all but the checking call. `told` is
part of what the student must be told, or ✓. Before that cell, the earlier ones tagged `given` or
`feedback` are run as solved.
"""

import ast
import linecache
import re
import tomllib
from pathlib import Path
from textwrap import indent

import nbformat
import pytest

from ipypuzzles.logic.lessons import verdict
from ipypuzzles.logic.lessons.catalogue import checks_of

HERE = Path(__file__).parent
TABLES = {
    f"{path.stem}/{name}": rows
    for path in sorted(HERE.glob("answers/*.toml"))
    for name, rows in tomllib.loads(path.read_text("utf-8")).items()
}
ENDLESS = "does a loop never end"


def find_exercises():
    """For each: the work of the cells before it, its own work, and its checking call."""
    for path in sorted(HERE.parents[1].glob("docs/solutions/*.ipynb")):
        before = []
        for cell in nbformat.read(path, 4).cells:
            tags = cell.metadata.get("tags", [])
            work, _, call = cell.source.rpartition("\n")
            if "feedback" in tags and (name := re.match(r'check_answer\("(.+?)"', call)):
                yield name[1], (list(before), work, call)
                before.append(work)
            elif "given" in tags:
                before.append(cell.source)


EXERCISES = dict(find_exercises())


def changed(work, row):
    if "swap" in row:
        assert row["swap"][0] in work
        return work.replace(*row["swap"])
    if "value" in row:
        return re.sub(r"= .*  # SOLUTION", lambda _: f"= {row['value']}", work)
    if "body" in row:
        block = r"(?ms)^( *)# BEGIN SOLUTION\n.*?# END SOLUTION"
        return re.sub(block, lambda found: indent(row["body"], found[1]), work)
    return row["cell"]


@pytest.mark.parametrize(
    ("name", "row"),
    [
        pytest.param(name, row, id=f"{name}-{number}")
        for name, rows in TABLES.items()
        for number, row in enumerate(rows, 1)
    ],
)
def test_an_answer_is_told_the_truth(name, row, monkeypatch):
    before, work, call = EXERCISES[name]
    # Only an endless loop should meet the limit, however busy the machine is.
    monkeypatch.setattr(verdict, "TIMEOUT", 0.5 if ENDLESS in row["told"] else 60)
    space = {"__name__": "__main__"}
    for number, source in enumerate([*before, changed(work, row)]):
        file = f"<cell {number}>"
        monkeypatch.setitem(linecache.cache, file, (0, None, source.splitlines(True), file))
        exec(compile(source, file, "exec"), space)
    told = eval(call, space)
    assert row["told"] in told.text
    assert bool(told) == row["told"].startswith("✓"), told
    assert "wrong kind" not in told.text


@pytest.mark.parametrize("name", EXERCISES)
def test_each_exercise_has_wrong_answers_and_other_right_ones(name):
    right = sum(row["told"].startswith("✓") for row in TABLES[name])
    wrong = len(TABLES[name]) - right
    if "BEGIN SOLUTION" in EXERCISES[name][1]:
        assert wrong >= 4
        assert right >= 1
    assert wrong >= 2


def test_no_check_is_left_without_its_cell():
    lessons = {name.split("/")[0] for name in EXERCISES}
    assert {f"{lesson}/{name}" for lesson in lessons for name in checks_of(lesson)} == {*EXERCISES}


@pytest.mark.parametrize("name", EXERCISES)
def test_the_checking_call_shows_nothing_but_names(name):
    _, *answers = ast.parse(EXERCISES[name][2], mode="eval").body.args
    assert all(isinstance(answer, ast.Name | ast.Attribute) for answer in answers)
