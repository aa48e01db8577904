"""Advice for a heuristic that was written for tiles, rows or an array, and not for a state.

The forms are tried only to word the advice. A search never runs on a guess, since a function
can take the wrong form without an error and return nonsense.
"""

import inspect
import traceback
from collections.abc import Callable
from typing import Any, TypeAlias

from ..core.state import replaced
from ..games.sliding.shuffling import nearby_board
from ..games.sliding.state import SlidingState
from ..running.frames import is_students
from ..running.output import Output
from ..running.run import run
from ..search.heuristics import bool_as_int, form_advice
from ..util.arguments import is_number
from ..util.chance import Dice
from ..util.wording import error_line, listed

Function: TypeAlias = Callable[..., Any]

# Each form's board and goal. They are kept as source, so that what is shown is what was tried.
FORMS = {
    "a flat tuple": ("state.tiles", "tuple(state.goal.ravel().tolist())"),
    "a flat list": ("list(state.tiles)", "state.goal.ravel().tolist()"),
    "nested lists": ("state.board.tolist()", "state.goal.tolist()"),
    "nested tuples": (
        "tuple(map(tuple, state.board.tolist()))",
        "tuple(map(tuple, state.goal.tolist()))",
    ),
    "an array": ("state.board.copy()", "state.goal"),
    "a flat array": ("state.board.flatten()", "state.goal.ravel()"),
    "a state": ("state", "state.goal_state"),
}
CALLS = {form: board for form, (board, _) in FORMS.items()}
CALLS |= {f"{form} and a goal": f"{board}, {goal}" for form, (board, goal) in FORMS.items()}
CALLS["a state and a goal array"] = "state, state.goal"

SAMPLES = 30
TRIAL_SECONDS = 0.5  # on the wrong form, a loop such as `while board != goal` never ends


@form_advice.register
def _advice(start: SlidingState, heuristic: Function) -> str:
    goal, dice = start.goal_state, Dice(0)
    states = [
        replaced(goal, tiles=nearby_board(goal.tiles, goal.shape, dice, moves))
        for moves in range(SAMPLES)
    ]
    if any(isinstance(_trial(heuristic, "state", [state]), tuple) for state in states[:3]):
        return ""  # it does take a state

    trials = {form: _trial(heuristic, arguments, states) for form, arguments in CALLS.items()}
    name = _name(heuristic)
    if forms := _best_forms(trials):
        adapters = [f"`lambda state: {name}({CALLS[form]})` if it takes {form}" for form in forms]
        return f"a heuristic is given one state, which {name} cannot take. Pass {listed(adapters)}"
    if _refuses_states(heuristic, start, trials):
        return (
            f"a heuristic is given one state, which {name} cannot take "
            f"({error_line(trials['a state'])}), and no usual form of the board suits it either. "
            "Call it in a `lambda state:` with what it needs, such as state.tiles, "
            "state.board.tolist() or state.goal"
        )
    return ""


def _trial(heuristic: Function, arguments: str, states: list[SlidingState]) -> Any:
    """The tuple of its values for these states, or the error that it raised."""
    adapter = eval(f"lambda state: heuristic({arguments})", {"heuristic": heuristic})
    trial = run(lambda: tuple(bool_as_int(adapter(s)) for s in states), [Output()], TRIAL_SECONDS)
    return trial.failure.error if trial.failure else trial.value


def _best_forms(trials: dict[str, Any]) -> list[str]:
    """The forms in which it tells most boards apart. Of those that agree, only the first.

    A count of misplaced tiles also runs on nested lists, but there it counts only rows.
    """
    forms: dict[tuple[float, ...], str] = {}
    for form, values in trials.items():
        if isinstance(values, tuple) and all(map(is_number, values)):
            forms.setdefault(values, form)
    most = max((len(set(values)) for values in forms), default=0)
    return [form for values, form in forms.items() if len(set(values)) == most > 1]


def _refuses_states(heuristic: Function, state: SlidingState, trials: dict[str, Any]) -> bool:
    """Whether it needs more arguments, or treats a state as a sequence and uses nothing of it."""
    try:
        inspect.signature(heuristic).bind(state)
    except TypeError:
        return True
    except ValueError:  # a built-in may have no signature
        return False
    on_state, on_tiles = trials["a state"], trials["a flat tuple"]
    wants_state = isinstance(on_tiles, AttributeError) and hasattr(state, on_tiles.name or "")
    names_state = isinstance(on_state, TypeError) and type(state).__name__ in str(on_state)
    return names_state and not wants_state


def _name(function: object) -> str:
    """What the student calls it. A lambda or an object has only the name of its variable."""
    if inspect.ismethod(function):
        return f"{_name(function.__self__)}.{function.__name__}"
    name = getattr(function, "__qualname__", "").rpartition("<locals>.")[2]
    if name and "<" not in name:
        return name
    frames = [frame for frame, _ in traceback.walk_stack(inspect.currentframe())]
    for frame in reversed(frames):  # outermost first: inside a search it is only a parameter
        if is_students(frame.f_code.co_filename):
            for variable, value in (frame.f_globals | dict(frame.f_locals)).items():
                if value is function and not variable.startswith("_"):
                    return variable
    return "your_heuristic"
