"""The site's front page: a recording of each game, and the way into the lessons."""

import json
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from recordings import write_recordings

ROOT = Path(__file__).parents[1]


class Exhibit(NamedTuple):
    name: str
    heading: str
    words: str
    topic: str  # it leads to the lesson that says this most often


EXHIBITS = [
    Exhibit(
        "hanoi",
        "The Towers of Hanoi",
        "Four discs in fifteen moves. Beside them are the calls of the function that finds them.",
        "hanoi(",
    ),
    Exhibit(
        "watching",
        "Your own code, line by line",
        "A solver as a student would write it, with its calls, its variables and its moves.",
        "watch(",
    ),
    Exhibit(
        "maze",
        "A maze",
        "Rough ground costs more to cross, so the cheapest way need not be the shortest.",
        "Maze(",
    ),
    Exhibit(
        "sliding",
        "The sliding puzzle",
        "The shortest solution of this shuffle. A good estimate lets a search find it quickly.",
        "heuristic",
    ),
    Exhibit(
        "bricks",
        "Bricks",
        "A bot scores every place for each piece. Options shows the scores.",
        "placement",
    ),
    Exhibit(
        "jigsaw",
        "A jigsaw",
        "The picture is an array of numbers, and each edge is a few Bézier curves.",
        "Jigsaw(",
    ),
]
SECTION = """\
<section id="{name}">
  <div>
    <h2>{heading}</h2>
    <p>{words}</p>
    <p>Lesson: {link}</p>
  </div>
  <iframe src="recordings/{name}.html" title="{heading}" loading="lazy" allowfullscreen></iframe>
</section>"""


class Lesson(NamedTuple):
    address: str
    title: str
    text: str

    @property
    def link(self) -> str:
        return f'<a href="{self.address}">{escape(self.title)}</a>'


def read_lesson(path: Path) -> Lesson:
    cells = json.loads(path.read_text("utf-8"))["cells"]
    text = "\n".join("".join(cell["source"]) for cell in cells)
    title = text.partition("\n")[0].removeprefix("# ")
    return Lesson(f"lab/index.html?path={quote(path.name)}", title, text)


def write_front_page(site: Path) -> None:
    write_recordings(site / "recordings")
    tour, *lessons = map(read_lesson, sorted((ROOT / "notebooks").glob("*.ipynb")))
    sections = [
        SECTION.format(
            link=max(lessons, key=lambda lesson: lesson.text.count(exhibit.topic)).link,
            **exhibit._asdict(),
        )
        for exhibit in EXHIBITS
    ]
    page = Template(Path(__file__).with_suffix(".html").read_text("utf-8")).substitute(
        tour=tour.address,
        sections="\n".join(sections),
        lessons="\n".join(f"<li>{lesson.link}</li>" for lesson in lessons),
    )
    (site / "index.html").write_text(page, "utf-8")
