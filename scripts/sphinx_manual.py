"""What the manual adds to Sphinx, so that its Markdown and our docstrings can stay plain."""

import inspect
import re
from functools import partial
from pathlib import Path
from typing import Any

from recordings import write_recordings
from sphinx.application import Sphinx
from sphinx.util.inspect import stringify_signature
from traitlets import HasTraits

# A line that carries on the sentence above it starts no argument, even if it has a colon.
ARGUMENT = re.compile(r"(?<![\w,]\n)^(\*{0,2}\w+(?:, \w+)*): ", re.M)
FRAME = (
    '<iframe src="recordings/{page}.html" title="A recording to step through" allowfullscreen '
    'style="width: 100%; height: clamp(540px, 4000px - 500vw, {narrow}px); border: 0"></iframe>\n\n'
    "*This is a recording: press Play, or step through it. To try your own, use a notebook.*"
)
# A frame cannot measure a page opened from the disk, and on a phone the controls take more rows.
NARROW_HEIGHTS = {"watching": 760, "bricks": 720}
SPHINX_PAGES = {"search", "genindex", "py-modindex"}


def record(app: Sphinx) -> None:
    write_recordings(Path(app.outdir, "recordings"))


def rewrite_page(app: Sphinx, page: str, source: list[str]) -> None:
    """A page with a recording shows that in place of its picture. Lessons open in JupyterLite."""
    if page in SPHINX_PAGES:
        raise ValueError(f"Sphinx would write its own {page}.html over {page}.md; rename the page")
    if Path(app.outdir, "recordings", f"{page}.html").exists():
        frame = FRAME.format(page=page, narrow=NARROW_HEIGHTS.get(page, 560))
        source[0] = re.sub(r"(?m)^!\[.*$", frame, source[0], count=1)
    if url := app.config.lessons_url:
        link = rf'<a href="{"../" * page.count("/")}{url}?path=\2">\1</a>'
        source[0] = re.sub(r"\[([^]]+)]\((?:\.\./)+notebooks/([^)]+)\)", link, source[0])


def rewrite_docstring(
    app: Sphinx, what: str, name: str, obj: Any, _: Any, lines: list[str]
) -> None:
    """From plain text to reStructuredText: indented code, and lists of `name: meaning`."""
    paragraphs: list[str] = []
    for text in "\n".join(lines).strip().split("\n\n"):
        if text.startswith("  "):
            in_code = paragraphs and paragraphs[-1].startswith(("  ", ".. code"))
            text = ".. code:: python\n\n" * (not in_code) + text
        elif paragraphs and ARGUMENT.search(text):
            before, *parts = ARGUMENT.split(text)
            meanings = (" ".join(part.split()) for part in parts[1::2])
            items = [f"- `{key}`: {value}" for key, value in zip(parts[::2], meanings, strict=True)]
            text = before + "\n" * bool(before) + "\n".join(items)
        elif "\n  " in text:  # a list whose items are no names
            text = "\n".join(f"- {' '.join(item.split())}" for item in re.split(r"\n(?=\S)", text))
        paragraphs.append(text)
    lines[:] = [*"\n\n".join(paragraphs).splitlines(), ""]


def constructor_signature(app: Sphinx, what: str, name: str, obj: Any, *_: Any) -> Any:
    """For a widget, Sphinx would show the `*args` of traitlets' metaclass."""
    if what == "class" and issubclass(obj, HasTraits):
        signature = inspect.signature(partial(obj.__init__, None))
        return stringify_signature(signature, show_annotation=False), None
    return None


def shorten_contents(app: Sphinx, domain: str, what: str, content: Any) -> None:
    """The reference's side bar lists classes and functions, without each class's members."""
    content.parent["no-contents-entry"] = what not in {"class", "exception", "function"}


def setup(app: Sphinx) -> None:
    app.add_config_value("lessons_url", "", "html")
    app.connect("builder-inited", record)
    app.connect("source-read", rewrite_page)
    app.connect("object-description-transform", shorten_contents)
    app.connect("autodoc-process-signature", constructor_signature)
    app.connect("autodoc-process-docstring", rewrite_docstring)
