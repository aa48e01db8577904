"""Students' Pythons are newer than ours, and tracing and syntax trees change with each."""

from environments import ROOT, environment, run_tests

FOR_TESTS = ["ipykernel", "nbformat", "pytest"]
FOR_ALL_TESTS = [*FOR_TESTS, "dask[distributed]", "nbclient", "pandas", "scikit-image"]


def python(version):
    return ROOT / ".venv" / f"python{version}" / "bin" / "python"


def test_the_newest(wheel, tmp_path):
    packages = [f"{wheel}[fast,gym,heic,plot]", *FOR_ALL_TESTS]
    # Some have only a release candidate for it, and building the others takes many minutes.
    newest = environment(tmp_path, ["--only-binary=:all:", *packages], python("3.15"))
    run_tests(newest, "tests/logic", "tests/widgets", "tests/lessons")


def test_the_lessons_on_jupyterlites(wheel, tmp_path):
    lite = environment(tmp_path, [f"{wheel}[plot]", *FOR_TESTS], python("3.14"))
    run_tests(lite, "tests/lessons", "tests/logic/test_run.py")
