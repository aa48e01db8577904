import re
import runpy
from pathlib import Path

import pytest
from IPython.display import display

import ipypuzzles

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES += sorted((ROOT / "docs" / "recipes").glob("*.md"))
EXAMPLES = [
    pytest.param(code, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs_and_its_assertions_hold(code, tmp_path, monkeypatch):
    assert "assert " in code
    monkeypatch.chdir(tmp_path)
    (source := tmp_path / "example.py").write_text(code, "utf-8")  # for `watch` to show
    runpy.run_path(str(source), {"display": display})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in re.findall(r"]\(([^)#:]+)(?:#([^)]+))?\)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_reference_has_every_public_name():
    listed = re.findall(
        r"(?m):: ipypuzzles\.(\w+)$", (ROOT / "docs/reference.md").read_text("utf-8")
    )
    assert sorted(listed) == sorted(ipypuzzles.__all__)
