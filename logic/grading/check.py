"""Running a solver and judging what it did."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from ..core.announcing import announced
from ..core.copying import guarding
from ..core.playthrough import Playthrough
from ..core.state import M, S, State
from ..core.validation import validate
from ..running.expansions import Expansions
from ..running.observer import Observer
from .attempt import Attempt
from .execution import SolverCall as SolverCall
from .execution import run_solver
from .judge import Findings, judge
from .report import Report


@announced
def try_solver(
    game: State[M] | Playthrough[Any, M],
    call: SolverCall,
    observers: Sequence[Observer] = (),
    step: Callable[[], int | None] | None = None,
    expansions: Expansions | None = None,
    traced_events: float = 0,
) -> tuple[Attempt, Findings[M]]:
    """Run the solver from the game's start and judge it. The game stays as it is.

    step: gives the present step, if one of the observers records the run.
    expansions: to take the place of the usual count, as for a limit or a log.
    traced_events: how many calls and returns to follow, to find the call that made each move.
    """
    playthrough = game if isinstance(game, Playthrough) else None
    if isinstance(game, State):
        validate(game)
    with guarding(game.start if isinstance(game, Playthrough) else game) as start:
        attempt = run_solver(start, call, playthrough, observers, step, expansions, traced_events)
    return attempt, judge(start, attempt, allow_help=call.allow_help)


def check(playthrough: Playthrough[S, M], call: SolverCall, traced_events: float = 0) -> Report[M]:
    """Try the solver, rewind, and put its legal moves ahead of the cursor."""
    _, findings = try_solver(playthrough, call, traced_events=traced_events)
    playthrough.rewind_to(cast(S, findings.start))  # the solver may keep hold of the old one
    playthrough.lay(findings.report.moves, "Your moves", findings.verdict)
    return findings.report


def check_state(state: State[M], call: SolverCall) -> Report[M]:
    return try_solver(state, call)[1].report
