"""Builds a static site: the lessons in JupyterLite, a front page and the manual.

python scripts/make_site.py FOLDER [options for `jupyter lite build`]
"""

import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from front_page import write_front_page

ROOT = Path(__file__).parents[1]
# Pyodide brings the other dependencies. These must match the front ends that the site takes
# from this environment, or are missing from Pyodide.
WHEELS = [
    "anywidget",
    "comm",
    "filelock",
    "ipywidgets",
    "jupyterlab_widgets",
    "lazy_loader",
    "networkx",
    "psygnal",
]
INSTALL = {
    "cell_type": "code",
    "execution_count": None,
    "id": "install",
    "metadata": {},
    "outputs": [],
    "source": "# Run this first, each time that you open the notebook.\n%pip install -q ipypuzzles",
}
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
SETTINGS = (
    ROOT / "src/ipypuzzles/jupyter/labconfig/default_setting_overrides.json"
)  # as for the command
# Only these of this environment's. One that needs a server, such as nbgrader's, stops the site.
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@jupyterlite/pyodide-kernel-extension",
    "anywidget",
]

COMM_OPEN = 'case"comm_open":await this.commOpen(e);'
COMM_INFO = """case "comm_info_request":
  this._sendMessage({
    channel: "shell",
    header: { ...e.header, msg_type: "comm_info_reply", msg_id: `${e.header.msg_id}-reply` },
    parent_header: e.header,
    metadata: {},
    content: await this.commInfoRequest(e.content),
  });
  break;"""


def python(*arguments: object, folder: Path = ROOT) -> None:
    subprocess.run([sys.executable, "-m", *map(str, arguments)], cwd=folder, check=True)


def copy_lessons(folder: Path) -> None:
    folder.mkdir()
    for path in (ROOT / "notebooks").glob("*.ipynb"):
        notebook = json.loads(path.read_text("utf-8"))
        notebook["cells"].insert(1, INSTALL)
        notebook["metadata"]["kernelspec"] = KERNEL
        (folder / path.name).write_text(json.dumps(notebook, indent=1), "utf-8")


def configure(folder: Path) -> None:
    shutil.copy(SETTINGS, folder / "overrides.json")
    installed = Path(sys.prefix, "share", "jupyter", "labextensions")
    config = {
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [str(installed / name) for name in EXTENSIONS],
    }
    (folder / "jupyter_lite_config.json").write_text(
        json.dumps({"LiteBuildConfig": config}), "utf-8"
    )


def build_wheel(folder: Path) -> None:
    """From a copy of the project, since building leaves files where it runs."""
    with tempfile.TemporaryDirectory() as name:
        unwanted = shutil.ignore_patterns(
            ".*", "node_modules", "site", "build", "*.egg-info", "__pycache__"
        )
        shutil.copytree(ROOT, name, symlinks=True, ignore=unwanted, dirs_exist_ok=True)
        python("build", "--wheel", "--quiet", "--outdir", folder, folder=Path(name))


def answer_comm_info(site: Path) -> None:
    """JupyterLite 0.8's kernels ignore that request, so saved widgets wait on it for ever."""
    scripts = {path: path.read_text("utf-8") for path in site.glob("build/*.js")}
    kernels = {path: script for path, script in scripts.items() if COMM_OPEN in script}
    if not kernels:
        sys.exit("This JupyterLite has another kernel. See if it still needs answer_comm_info.")
    for path, script in kernels.items():
        if COMM_INFO not in script:
            path.write_text(script.replace(COMM_OPEN, COMM_INFO + COMM_OPEN), "utf-8")


def main(output: str, *options: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        source = Path(name)
        copy_lessons(source / "files")
        configure(source)
        build_wheel(source / "dist")
        (source / "pypi").mkdir()
        [wheel] = (source / "dist").glob("*.whl")
        wheel.rename(source / "pypi" / wheel.name)
        pinned = [f"{package}=={version(package)}" for package in WHEELS]
        pure = ["--no-deps", "--only-binary=:all:", "--platform=any"]
        python("pip", "download", "--quiet", *pure, "--dest", source / "pypi", *pinned)
        lite = ["--output-dir", Path(output).resolve(), "--apps=lab", "--no-sourcemaps"]
        python("jupyterlite_core", "build", *lite, *options, folder=source)
    answer_comm_info(Path(output))
    manual = ["docs", Path(output, "manual").resolve(), "--define=lessons_url=../lab/index.html"]
    with tempfile.TemporaryDirectory() as cache:
        python("sphinx", "--quiet", "--fail-on-warning", "--doctree-dir", cache, *manual)
    write_front_page(Path(output))
    print(f"The site is in {output}. To try it: python -m http.server --directory {output}")


if __name__ == "__main__":
    main(*sys.argv[1:])
