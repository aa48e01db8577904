"""Settings for Sphinx, which builds this manual: `make docs`."""

import sys
from pathlib import Path

import ipypuzzles

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))

project, release = "ipypuzzles", ipypuzzles.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx_manual"]
exclude_patterns = ["solutions", "assignment"]  # students must not find the answers here
myst_heading_anchors = 3
smartquotes = False  # "bfs" in a docstring is code

default_role = "literal"
add_module_names = False
autodoc_default_options = {
    "members": True,
    "member-order": "bysource",
    # Only ipywidgets calls these.
    "exclude-members": "get_state, set_state, get_view_spec, model_id, unobserve_all, drawing",
}
autodoc_inherit_docstrings = False
autodoc_typehints = "none"

html_theme, html_title = "furo", "ipypuzzles"
html_show_copyright = html_show_sourcelink = html_copy_source = False
