"""Makes the students' notebooks from the solved ones in docs/solutions."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^( *)# BEGIN SOLUTION\n.*?# END SOLUTION", re.M | re.S)
VALUE = re.compile(r"= .*  # SOLUTION$", re.M)


def students_copy(solved: Path) -> str:
    notebook = json.loads(solved.read_text("utf-8"))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            source = "".join(cell["source"])
            source = BLOCK.sub(r"\1raise NotImplementedError  # replace this line", source)
            source = VALUE.sub("= ...  # your answer", source)
            cell.update(source=source.splitlines(keepends=True), outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for path in (ROOT / "docs" / "solutions").glob("*.ipynb"):
        (ROOT / "notebooks" / path.name).write_text(students_copy(path), "utf-8")
