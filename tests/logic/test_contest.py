"""Entries that misbehave. Each is bounded, so that none could hurt the machine if it got loose."""

import _thread
import csv
import io
import os
import runpy
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import joblib
import numpy as np
import psutil
import pytest
from distributed import Client, LocalCluster
from scipy.stats import ttest_ind, ttest_rel

from ipypuzzles import BricksState, arena
from ipypuzzles.logic.arena import supervisor
from ipypuzzles.logic.games.bricks.state import position_of, without_future

pytestmark = pytest.mark.usefixtures("short_pauses")

LOWEST = """
def bot(state):
    return min(state.placements(), key=lambda p: p.features["landing_height"] + p.features["holes"])
"""
# Says that it has begun by writing its process's id, and then sleeps.
SLEEPER = """
import os, pathlib, time
def bot(state):
    pathlib.Path(FOLDER, f"{os.getpid()}.pid").write_text(os.getcwd())
    time.sleep(60)
"""
OPTIONS = {"rules": "classic", "seed": 0, "max_pieces": 30}


def lowest(state):
    return min(state.placements(), key=lambda p: p.features["landing_height"] + p.features["holes"])


def spin(state):
    end = time.monotonic() + 60
    while time.monotonic() < end:
        pass


def folder_of(folder, **sources):
    for name, source in sources.items():
        if isinstance(source, str):
            source = source.replace("FOLDER", repr(str(folder))).encode()
        (folder / f"{name}.py").write_bytes(source)
    return folder


def games_of(result, name):
    return [row | {"bot": ""} for row in result.rows if row["bot"] == name]


def wait_for(condition):
    end = time.monotonic() + 40
    while not (found := condition()):
        assert time.monotonic() < end
        time.sleep(0.02)
    return found


def sleepers(folder):
    return [int(path.stem) for path in folder.glob("*.pid") if path.read_text()]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def interrupting(condition):
    # A process that a script starts in the background begins by ignoring interrupts.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    thread = threading.Thread(target=lambda: wait_for(condition) and _thread.interrupt_main())
    thread.start()
    yield
    thread.join()
    signal.signal(signal.SIGINT, before)


def test_a_bad_entry_loses_by_name_with_a_reason_and_the_others_never_notice(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "LOADING_SECONDS", 1)
    monkeypatch.setattr(supervisor, "MAX_MEGABYTES", 120)
    bad = {
        "typo": ("def bot(state)\n    pass", "SyntaxError"),
        "latin": (b"bot = 'dt10'\nname = '\xe9'", "cannot be read as Python"),
        "notepad": (LOWEST.encode("utf-16"), "save it as UTF-8"),
        "hangs": ("for _ in range(10**9): pass\nbot = 'dt10'", "still loading after 1 s"),
        "quits": ("import sys\nbot = 'dt10'\nsys.exit()", "SystemExit on line 3"),
        "asks": ("bot = input('Which? ')", "asks for input() on line 1"),
        "crashes": ("import os\ndef bot(state): os._exit(9)", "crashed (exit code 9)"),
        "eats": ("import time\nmeal = b'x' * 2**27\nbot = time.sleep(60)", "120 MB of memory"),
        "misspelt": ("bot = {'hole': -1}", "not 'hole'"),
        "shy": ("if __name__ == '__main__':\n    bot = 'dt10'", "left `bot` undefined"),
    }
    good = {
        "ada": LOWEST,
        "random": ("\ufeffprint('é' * 10**5)" + LOWEST).replace("\n", "\r\n"),
        "borrows": "from helpers import pick as bot",
        "vandal": "import ipypuzzles\nipypuzzles.BricksState.frame = None" + LOWEST,
    }
    helpers = LOWEST.replace("bot", "pick")
    folder_of(tmp_path, **good, **{name: bad[name][0] for name in bad}, helpers=helpers)
    (tmp_path / "._ada.py").write_bytes(b"\0\5\x16\7")
    before = set(psutil.Process().children()), set(tmp_path.iterdir())

    result = arena(tmp_path, 2, **OPTIONS, n_jobs=2, seconds_per_move=1)
    assert set(result.lines) == {*good, *bad}
    alone = games_of(arena({"": lowest}, 2, **OPTIONS), "")
    assert [games_of(result, name) for name in good] == [alone] * len(good)
    for name, (_, reason) in bad.items():
        assert [reason in row["error"] for row in games_of(result, name)] == [True, True], name
        assert any(line.split()[0] == name and reason in line for line in repr(result).split("\n"))
    assert "no `bot`: helpers.py" in repr(result)
    assert not result.interrupted
    assert (set(psutil.Process().children()), set(tmp_path.iterdir())) == before


@pytest.mark.parametrize("way", ["here", "apart", "folder"])
def test_a_slow_move_loses_that_game_and_three_end_the_run(way, tmp_path):
    source = f"""{LOWEST.replace("bot", "pick")}
import time
def bot(state):
    end = time.monotonic() + 60 * (state.lines == 2)
    while time.monotonic() < end:
        pass
    return pick(state)
"""
    exec(source, space := {})
    bots = folder_of(tmp_path, slow=source) if way == "folder" else {"slow": space["bot"]}
    result = arena(bots, 5, **OPTIONS, seconds_per_move=0.2, n_jobs=1 + (way == "apart"))
    errors = list(result.errors["slow"].values())
    assert errors[:3] == ["the bot took more than 0.2 s over a move"] * 3
    assert [error.startswith("not played") for error in errors[3:]] == [True, True]
    assert result.lines["slow"].tolist() == [2, 2, 2, 0, 0]
    game = result.replay("slow", 1)
    game.cursor = game.length
    assert game.lines == 2


def test_the_limit_is_for_each_move_and_a_dict_stays_in_this_process():
    processes = []

    def steady(state):
        processes.append(os.getpid())
        time.sleep(0.05)
        return lowest(state)

    result = arena({"steady": steady}, 1, **OPTIONS, seconds_per_move=1)
    assert (result.errors["steady"], processes) == ({}, [os.getpid()] * 30)


@pytest.mark.parametrize("way", ["here", "folder"])
def test_waiting_is_not_processor_time_but_has_a_limit_of_its_own(way, tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "LOADING_SECONDS", 0)
    sources = {
        "naps": f"import time\ntime.sleep(0.35){LOWEST}pick = bot\n"
        "def bot(state): return time.sleep(0.35) or pick(state)",
        "sleeps": "import time\ndef bot(state): time.sleep(60)",
    }
    bots = folder_of(tmp_path, **sources)
    if way == "here":
        bots = {name: runpy.run_path(tmp_path / f"{name}.py")["bot"] for name in sources}
    result = arena(bots, 1, max_pieces=1, seconds_per_move=0.3)
    assert result.errors == {"naps": {}, "sleeps": {0: "the bot took more than 0.3 s over a move"}}


def test_each_entry_works_in_its_own_copy_of_the_folder(tmp_path):
    source = """
import pathlib, tempfile
for folder in (".", "data", pathlib.Path(__file__).parent / "data", tempfile.gettempdir()):
    with open(pathlib.Path(folder, "notes.txt"), "a") as file:
        file.write("!")
notes = [pathlib.Path(f, "notes.txt").read_text() for f in (".", "data", tempfile.gettempdir())]
def bot(state): raise ValueError(f"{notes} <{pathlib.Path.cwd()}>")
"""
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "notes.txt").write_text("given")
    result = arena(folder_of(tmp_path, ada=source, ben=source), 1)
    for errors in result.errors.values():
        assert "['!', 'given!!', '!']" in errors[0]
        assert not Path(errors[0].split("<")[1].split(">")[0]).exists()
    assert [path.read_text() for path in tmp_path.rglob("*.txt")] == ["given"]


def test_no_name_or_reason_in_the_rows_is_a_formula(tmp_path):
    result = arena(folder_of(tmp_path, **{"=2+2": "bot = ("}), 1)
    [row] = result.rows
    assert (row["bot"], row["error"][:8], list(result.lines)) == ("'=2+2", "'=2+2.py", ["=2+2"])
    bots = dict.fromkeys(["+a", "-b", "@c", "\t=d", "e=1", -1], "random")
    names = [row["bot"] for row in arena(bots, 1, max_pieces=1).rows]
    assert names == ["'+a", "'-b", "'@c", "'\t=d", "e=1", -1]


def test_an_interrupt_names_the_bot_that_hangs():
    began = []
    with interrupting(lambda: began):
        result = arena({"a": "dt10", "b": lambda state: spin(began.append(1))}, 2, **OPTIONS)
    assert "Interrupted during a game of b:" in repr(result)
    assert len(result.lines["a"]) == 1


def test_no_process_outlives_an_interrupt(tmp_path):
    folder_of(tmp_path, ada=LOWEST, sleeper=SLEEPER, waiting=SLEEPER)
    with interrupting(lambda: sleepers(tmp_path)):
        result = arena(tmp_path, 2, **OPTIONS, seconds_per_move=None)
    assert "Interrupted during a game of sleeper:" in repr(result)
    assert len(result.lines["ada"]) == 2
    assert result.not_played == ["sleeper", "waiting"]
    assert "Did not play a whole game: sleeper and waiting." in result._repr_html_()
    assert list(map(has_ended, sleepers(tmp_path))) == [True]


def test_no_process_outlives_the_notebooks(tmp_path):
    code = "import sys, ipypuzzles; ipypuzzles.arena(sys.argv[1], seconds_per_move=None)"
    with subprocess.Popen([sys.executable, "-c", code, folder_of(tmp_path, a=SLEEPER)]) as kernel:
        try:
            [pid] = wait_for(lambda: sleepers(tmp_path))
        finally:
            kernel.kill()
    assert wait_for(lambda: has_ended(pid))
    assert not Path((tmp_path / f"{pid}.pid").read_text()).exists()


def test_a_folder_spreads_over_dask_and_an_interrupt_reaches_its_workers(tmp_path):
    folder_of(tmp_path, ada=LOWEST, typo="bot = (")
    options = {"threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=1, **options) as cluster, Client(cluster):
        with joblib.parallel_config(backend="dask"):
            result = arena(tmp_path, 2, **OPTIONS)
            with interrupting(lambda: sleepers(tmp_path)):
                arena(folder_of(tmp_path, a=SLEEPER), 2, **OPTIONS, seconds_per_move=None)
        assert wait_for(lambda: all(map(has_ended, sleepers(tmp_path))))
    assert games_of(result, "ada") == games_of(arena({"": lowest}, 2, **OPTIONS), "")
    assert "SyntaxError" in result.errors["typo"][1]


def test_a_folder_hides_the_future_and_takes_weights_and_names(tmp_path):
    spy = "def bot(state): raise ValueError(state.seed)"
    folder_of(tmp_path, spy=spy, weights="bot = {'holes': -1}", dice="bot = 'random'")
    result = arena(str(tmp_path), 3, seed="class 9b", max_pieces=30, n_jobs=2)
    assert "ValueError: 0 " in result.errors["spy"][0]
    here = arena({"dice": "random", "weights": {"holes": -1}}, 3, seed="class 9b", max_pieces=30)
    assert [row for row in result.rows if row["bot"] != "spy"] == here.rows


@pytest.mark.parametrize("rules", ["research", "classic", "modern"])
def test_two_games_that_look_alike_are_alike_to_a_bot(rules):
    state = BricksState(rules, seed=7).apply("drop").apply("drop")
    shown = "".join(map(position_of(state).kind, range(3 + len(state.next))))
    other = BricksState(rules, seed=8, pieces=shown + "OOO").apply("drop").apply("drop")
    hidden = without_future(state)
    assert position_of(hidden) == position_of(without_future(other))
    assert (hidden.piece, hidden.next, hidden.score) == (state.piece, state.next, state.score)


def test_hiding_the_future_changes_only_the_games_of_a_bot_that_peeks():
    def planner():
        plan = []

        def bot(state):  # it picks for the piece in the preview too, and keeps to that
            if not plan or not state.board.any():
                plan[:] = [first := lowest(state), lowest(first.state)]
            return plan.pop(0)

        return bot

    def peeker(state):
        return state.placements()[ord(state.apply("drop").next) % 9]

    bots = {"lowest": lowest, "dice": "random", "peeker": peeker}
    seen, hidden = (
        arena(bots | {"planner": planner()}, 3, **OPTIONS, hide_future=hide)
        for hide in (False, True)
    )
    same = [name for name in seen.lines if seen._outcomes[name] == hidden._outcomes[name]]
    assert (same, hidden.errors["planner"]) == (["lowest", "dice", "planner"], {})


def test_rows_go_into_a_csv_file():
    result = arena({"a": "dt10", "b": lambda state: None}, 2, **OPTIONS)
    writer = csv.DictWriter(text := io.StringIO(), result.rows[0])
    writer.writeheader()
    writer.writerows(result.rows)
    head, _, second, failed, _ = text.getvalue().splitlines()
    assert head == "bot,game,seed,lines,pieces,capped,error"
    assert second == f"a,1,{result.replay('a', 1).seed},{result.lines['a'][1]},30,True,"
    assert "returned None" in failed


def test_neighbours_are_told_apart_game_by_game():
    def resigns(state):  # a little before the end, and so does a little worse in every game
        return None if state.board[1].any() else lowest(state)

    def flattest(state):
        return min(state.placements(), key=lambda p: p.features["bumpiness"] + p.features["holes"])

    for rival, too_close in ((resigns, False), (flattest, True)):
        result = arena({"lowest": lowest, "rival": rival}, 15, size=(8, 6), seed=0)
        assert ttest_ind(*result.lines.values()).pvalue > 0.05  # which ignores the pairing
        assert (ttest_rel(*result.lines.values()).pvalue > 0.05) == too_close
        assert ("cannot be told apart from rival" in repr(result)) == too_close


@pytest.mark.parametrize(
    ("bots", "options", "words"),
    [
        ({"ada": {"hole": -1}}, {}, "'ada'.*not 'hole'"),
        ({"a": "dt10"}, {"seconds_per_move": 0}, "seconds_per_move"),
        ({"a": "dt10"}, {"hide_future": "no"}, "hide_future"),
        ("dt10", {}, "dt10 is no folder"),
        (["dt10"], {}, "dict.*or a folder"),
    ],
)
def test_what_is_refused(bots, options, words):
    with pytest.raises(ValueError, match=words):
        arena(bots, **options)


def test_a_folder_without_entries_is_refused_and_so_is_a_contest_within_one(tmp_path):
    with pytest.raises(ValueError, match="defines `bot`"):
        arena(folder_of(tmp_path, notes="# my bot is not ready"))
    (tmp_path / "inner").mkdir()
    folder_of(tmp_path / "inner", ada=LOWEST)
    folder_of(tmp_path, host="from ipypuzzles import arena\nbot = arena('inner', 1, max_pieces=1)")
    assert "cannot hold a contest" in arena(tmp_path, 1).errors["host"][0]


def test_work_that_is_no_entry_is_named(tmp_path):
    for name in ("ben.py.txt", "cy.ipynb", "di/bot.py", "__MACOSX/._di", ".DS_Store"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(LOWEST)
    words = "Left out, as not .py files: ben.py.txt, cy.ipynb and di/."
    with pytest.raises(ValueError, match=f"defines `bot`. {words}"):
        arena(tmp_path)
    assert repr(arena(folder_of(tmp_path, ada="bot ="), 1)).endswith(words)


def test_an_entry_may_come_from_a_notebook(tmp_path):
    folder_of(tmp_path, shows=LOWEST + "display(bot, clear=True)", pip="%pip install x" + LOWEST)
    result = arena(tmp_path, 2, **OPTIONS)
    assert (result.errors["shows"], result.pieces["shows"].tolist()) == ({}, [30, 30])
    assert "line 1): `%pip install x`" in result.errors["pip"][0]


def test_the_leaderboard_keeps_a_long_reason_out_of_the_others_way():
    result = arena({"good": "dt10", "broken": lambda state: 1 / 0}, 2, **OPTIONS)
    head, good, broken, _ = repr(result).split("\n")
    assert head.index("note") == good.index("2 games") == broken.index("failed in 2 games")
    assert result._repr_html_().count(">broken<") == 1  # it has no games to plot


def test_a_bot_that_rolls_dice_repeats_its_game_but_cannot_read_the_seed_off_them():
    def dice(state):
        keys.update(np.random.get_state()[1].tolist())  # noqa: NPY002
        rolls.append(np.random.random())  # noqa: NPY002

    keys, rolls = set(), []
    seeds = [arena({"": dice}, 1, seed=0, hide_future=h).rows[0]["seed"] for h in (True, False)]
    assert rolls[0] == rolls[1]
    assert seeds[0] not in keys
