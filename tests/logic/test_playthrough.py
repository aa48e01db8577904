"""A game needs no widget for hints, playback, checking, saves or GIFs."""

import subprocess
import sys
from pathlib import Path

from ipypuzzles import load

WITHOUT_WIDGETS = """
import sys
from ipypuzzles import HanoiState
from ipypuzzles.logic.grading.check import check
from ipypuzzles.logic.grading.check import SolverCall
from ipypuzzles.logic.core.playthrough import Playthrough
from ipypuzzles.logic.export.gif import export_gif
from ipypuzzles.logic.export.save_file import read_save_file, write_save_file
from ipypuzzles.logic.export.saves import playthrough_of, save_of

one = Playthrough(HanoiState(2))
one.move(one.find_hint())
assert not check(one, SolverCall(["AB", "AB"], (), {}, 5))
one.play(), one.tick(5, speed=1000)
assert (one.cursor, one.verdict_here.illegal_move) == (1, (0, 1))
export_gif(one, "game.gif", range(2), speed=2)
write_save_file("game.json", save_of(one, one.notation))
assert playthrough_of(read_save_file("game.json"), one.notation).state == one.state
assert not {"traitlets", "ipywidgets", "anywidget"} & sys.modules.keys()
"""


def test_a_playthrough_does_it_all_and_a_widget_opens_its_save():
    subprocess.run([sys.executable, "-c", WITHOUT_WIDGETS], check=True)
    assert Path("game.gif").read_bytes().startswith(b"GIF89a")
    assert load("game.json").moves == [(0, 1)]
