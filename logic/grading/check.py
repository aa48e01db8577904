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
from .execution import Execution, OldScratch, run_solver
from .execution import SolverCall as SolverCall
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
    if isinstance(call, Execution):
        return _old(game, call, observers)
    playthrough = game if isinstance(game, Playthrough) else None
    if isinstance(game, State):
        validate(game)
    with guarding(game.start if isinstance(game, Playthrough) else game) as start:
        attempt = run_solver(start, call, playthrough, observers, step, expansions, traced_events)
    return attempt, judge(start, attempt, allow_help=call.allow_help)


def check(playthrough: Playthrough[S, M], call: SolverCall, traced_events: float = 0) -> Report[M]:
    """Try the solver, rewind, and put its legal moves ahead of the cursor."""
    if isinstance(call, Execution):
        call = SolverCall(call.solver, call._args, call._kwargs, call.deadline.seconds)
    _, findings = try_solver(playthrough, call, traced_events=traced_events)
    playthrough.rewind_to(cast(S, findings.start))  # the solver may keep hold of the old one
    playthrough.lay(findings.report.moves, "Your moves", findings.verdict)
    return findings.report


def check_state(state: State[M], call: SolverCall, listener: Any = None) -> Report[M]:
    if isinstance(call, Execution) and listener:
        validate(state)
        with guarding(state) as start:
            call.prepare(start)
            call.run(listener)
        return judge(start, call.attempt()).report
    if isinstance(call, Execution):
        call = SolverCall(call.solver, call._args, call._kwargs, call.deadline.seconds)
    return try_solver(state, call)[1].report


def _old(playthrough: Any, execution: Execution, traced_events: Any) -> Any:
    scratch = OldScratch(playthrough.start, playthrough.settings, execution)
    with guarding(playthrough.start) as start:
        execution.prepare(start)
        try:
            playthrough.scratch = scratch
            execution.run(execution.tracer.listening(traced_events) if traced_events else None)
        finally:
            playthrough.scratch = None
    execution.made = scratch.answer()
    return judge(start, execution.attempt())
