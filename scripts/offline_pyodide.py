"""Puts together a Pyodide from npm and PyPI, so that the site can be tested with no network.

PyPI has no Pillow for the browser. An empty package stands in, so pictures go untested there.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "node_modules" / "pyodide"
WANTED = [
    "micropip",
    "ipython",
    "jedi",
    "joblib",
    "packaging",
    "platformdirs",
    "tqdm",
    "typing-extensions",
]
NUMPY = "2.6.0rc1"  # the first that PyPI has for the browser


def assemble(folder: Path) -> None:
    shutil.copytree(SOURCE, folder, ignore=shutil.ignore_patterns("pyodide-lock.json"))
    lock = json.loads((SOURCE / "pyodide-lock.json").read_text("utf-8"))
    known, names = lock["packages"], [*WANTED, "numpy"]
    known["numpy"]["version"] = NUMPY
    for name in names:  # which grows
        names += {other.replace("_", "-") for other in known[name]["depends"]} - set(names)
    info = lock["info"]
    target = [
        f"--platform=pyemscripten_{info['abi_version']}_wasm32",
        f"--python-version={info['python']}",
    ]
    pinned = [f"{name}=={known[name]['version']}" for name in names]
    download = ["pip", "download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest", folder]
    subprocess.run([sys.executable, "-m", *download, *target, *pinned], check=True)

    stem = f"pillow-{known['pillow']['version']}"
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as empty:
        metadata = f"Metadata-Version: 2.1\nName: pillow\nVersion: {known['pillow']['version']}\n"
        empty.writestr(f"{stem}.dist-info/METADATA", metadata)

    lock["packages"] = {}
    for wheel in folder.glob("*.whl"):
        name = wheel.name.split("-")[0].lower().replace("_", "-")
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock["packages"][name] = known[name] | {"file_name": wheel.name, "sha256": digest}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:  # packed as Pyodide's own releases are
        assemble(Path(scratch) / "pyodide")
        shutil.make_archive(sys.argv[1].removesuffix(".tar.bz2"), "bztar", scratch, "pyodide")
