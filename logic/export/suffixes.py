"""Which call writes which kind of file, so that no file is given another format's name."""

from ..util.files import FilePath, path_of

WRITERS = {
    **dict.fromkeys([".pdf", ".svg", ".png"], "plot"),
    **dict.fromkeys([".html", ".htm"], "to_html"),
    ".gif": "to_gif",
    ".json": "save",
}
WRITES = {
    "plot": "a PDF, SVG or PNG",
    "to_html": "a web page",
    "to_gif": "a GIF",
    "save": "JSON, for load",
}
# Formats that nothing here writes, and the nearest that something does.
NEAREST = {
    **dict.fromkeys([".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp"], ".png"),
    **dict.fromkeys([".eps", ".ps", ".pgf"], ".pdf"),
    **dict.fromkeys([".mp4", ".mov", ".webm", ".avi", ".apng"], ".gif"),
}


def refuse_other_format(path: FilePath, call: str) -> None:
    """A suffix that names no format of these, or none at all, is the caller's own affair."""
    given = path_of(path)
    suffix = given.suffix.lower()
    meant = given.with_suffix(NEAREST[suffix]) if suffix in NEAREST else given
    writer = WRITERS.get(meant.suffix.lower(), call)
    if (writer, meant) != (call, given):
        raise ValueError(
            f"{call} writes {WRITES[call]}, not a {suffix} file; use {writer}({str(meant)!r})"
        )


def figure_format(path: FilePath) -> str:
    refuse_other_format(path, "plot")
    if (suffix := path_of(path).suffix.lower()) not in WRITERS:
        raise ValueError(f"a figure's name must end in .pdf, .svg or .png, unlike {str(path)!r}")
    return suffix[1:]
