"""Trying a solver on a playthrough."""

from contextlib import AbstractContextManager

from ..core.copying import guarding
from ..core.playthrough import Playthrough
from ..core.state import M, S, State
from ..core.validation import validate
from .execution import Execution
from .judge import judge
from .report import Report
from .scratch import Scratch


def check(
    playthrough: Playthrough[S, M], execution: Execution, traced_events: float = 0
) -> Report[M]:
    """Run the solver from the start, rewind, lay its legal moves ahead, and report on them.

    traced_events: how much of the run to follow, to find the call that made each move.
    """
    scratch = Scratch[S, M](playthrough.start, playthrough.settings, execution)
    with guarding(playthrough.start) as start:
        try:
            playthrough.scratch = scratch
            execution.run(execution.tracer.listening(traced_events) if traced_events else None)
        finally:
            playthrough.scratch = None
    execution.made = scratch.answer()
    report, verdict = judge(start, execution)
    playthrough.rewind_to(start)
    playthrough.lay(report.moves, "Your moves", verdict)
    return report


def check_state(
    state: State[M], execution: Execution, listener: AbstractContextManager[object] | None = None
) -> Report[M]:
    """The same with no game, and so with nothing to lay the moves on."""
    validate(state)
    with guarding(state) as start:
        execution.run(listener)
    return judge(start, execution)[0]
