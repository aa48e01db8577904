"""Trying a solver on a playthrough."""

from contextlib import AbstractContextManager
from typing import cast

from ..core.copying import guarding
from ..core.playthrough import Playthrough
from ..core.state import M, S, State
from ..core.validation import validate
from .execution import Execution
from .judge import Findings, judge
from .report import Report
from .scratch import Scratch


def try_solver(
    playthrough: Playthrough[S, M], execution: Execution, traced_events: float
) -> Findings[M]:
    """Run the solver from the start, with its calls going to a scratch playthrough, and judge it.

    traced_events: how much of the run to follow, to find the call that made each move.
    """
    scratch = Scratch[S, M](playthrough.start, playthrough.settings, execution)
    with guarding(playthrough.start) as start:
        execution.prepare(start)
        try:
            playthrough.scratch = scratch
            execution.run(execution.tracer.listening(traced_events) if traced_events else None)
        finally:
            playthrough.scratch = None
    execution.made = scratch.answer()
    return judge(start, execution)


def check(
    playthrough: Playthrough[S, M], execution: Execution, traced_events: float = 0
) -> Report[M]:
    """Try the solver, rewind, and lay its legal moves ahead."""
    findings = try_solver(playthrough, execution, traced_events)
    playthrough.rewind_to(cast(S, findings.start))  # the solver may keep hold of the old one
    playthrough.lay(findings.report.moves, "Your moves", findings.verdict)
    return findings.report


def check_state(
    state: State[M], execution: Execution, listener: AbstractContextManager[object] | None = None
) -> Report[M]:
    """The same with no game, and so with nothing to lay the moves on."""
    validate(state)
    with guarding(state) as start:
        execution.prepare(start)
        execution.run(listener)
    return judge(start, execution).report
