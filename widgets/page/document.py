"""The HTML round a recording, as a file and as a cell's output."""

import re
from html import escape
from importlib.resources import files

from ...logic.core.recording import Recording, refuse_many_states
from ...logic.export.suffixes import refuse_other_format
from ...logic.util.files import FilePath, replacing
from ...logic.util.wording import counted

MAX_STATES = 10_000
STATIC = files("ipypuzzles.widgets") / "static"
TITLES = {
    "hanoi": "Towers of Hanoi",
    "sliding": "Sliding puzzle",
    "search": "A search, step by step",
    "code": "A program, step by step",
}

DOCUMENT = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main><noscript>This recording needs JavaScript.</noscript></main>
<script type="text/plain" id="recording">{recording}</script>
<script type="module">{script}</script>
</body>
</html>
"""
# A frame keeps the host's styles and keys apart from ours. The page inside sets its height.
# Jupyter takes frames out of a notebook that it does not trust, and leaves their text.
FRAME = (
    '<iframe class="ipypuzzles-page" title="{title}" allowfullscreen '
    'style="display: block; width: 100%; height: 540px; border: 0" srcdoc="{document}">'
    "To see this recording, trust the notebook or run its cell.</iframe>"
)


class Page:
    """A recording that needs no Python. It shows in a notebook, and in whatever is made of one."""

    def __init__(self, title: str, packed: str, steps: int) -> None:
        self._title, self._steps = title, steps
        self._document = DOCUMENT.format(
            title=escape(title),
            style=(STATIC / "page.css").read_text("utf-8").strip(),
            recording=packed,
            script=(STATIC / "page.js").read_text("utf-8").strip(),
        )

    def _repr_html_(self) -> str:
        document = escape(self._document.replace("\n", " "))  # Markdown leaves one line alone
        return FRAME.format(title=escape(f"{self._title} (a recording)"), document=document)

    def __repr__(self) -> str:
        return f"{self._title}: a web page with {counted(self._steps, 'step')}"


def title_of(front_end: str, recording: Recording) -> str:
    """By the front end, or else the state's class in words: `LightsOutState` is "Lights out"."""
    name = (
        type(getattr(recording, "state", recording)).__name__ if front_end == "grid" else front_end
    )
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", name.removesuffix("State")).strip()
    return TITLES.get(front_end) or words.capitalize() or "A game"


def check_request(path: FilePath | None, recording: Recording, cursors: range) -> None:
    if path is not None:
        refuse_other_format(path, "to_html")
    if cursors.step < 0:
        raise ValueError(f"a page steps forwards, so step must be 1 or more, not {cursors.step}")
    refuse_many_states(cursors, MAX_STATES, "a page")
    recording.refuse_no_states(cursors)


def write_page(page: Page, path: FilePath) -> None:
    with replacing(path) as file:
        file.write(page._document.encode())
