"""The Towers of Hanoi widget."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from ..logic.core.arrays import Json
from ..logic.core.calls import Call, Stack, calls_at, end_of_step_over, levels
from ..logic.hanoi import graph
from ..logic.hanoi.rules import Move, moved, top_disc
from ..logic.hanoi.segment import TransferCall, TransferSegment
from ..logic.hanoi.state import HanoiState, Peg
from ..logic.inputs.arguments import whole_number
from .base.game import Game
from .base.live import Live
from .base.observable import switch
from .base.playable import fixed

RECENT_MOVES = 8
TRAIL_MOVES = 1_000
TREE_CALLS = 70


class Hanoi(Game[HanoiState, Move]):
    """The Towers of Hanoi: move the tower one disc at a time, never a larger onto a smaller.

    discs: 1 to 64. By default as many as `start` or `goal` lists, or else 5.
    pegs: 3 to 8.
    start, goal: the peg of each disc, smallest first. By default the first peg and the last.
    labels: the pegs' names, by default A, B, C…
    assist: False hides Solve and Hint.

    A move is `(source, target)`, as indices from 0 or as labels: `(0, 2)` or `("A", "C")`.
    `board` has shape (discs, pegs) with row 0 on top: disc sizes from 1, and 0 for air.
    """

    _front_end = "hanoi"
    _saved_as, _saved_traits = "hanoi", ("show_stack", "show_graph", "show_binary")
    _traces_calls = True

    discs = fixed("discs", "How many discs there are.")
    pegs = fixed("pegs", "How many pegs there are.")
    labels = fixed("labels", "The name of each peg.")
    start = fixed(
        "start", "The index of each disc's first peg.", lambda game: game._state_at(0).position
    )
    goal = fixed("goal", "The index of each disc's goal peg, smallest disc first.")

    _show_stack, _show_graph, _show_binary = True, False, False
    show_stack = switch("show_stack", "Whether views show the calls of a solver.")
    show_graph = switch("show_graph", "Whether views show the state graph: 3 pegs, up to 6 discs.")
    show_binary = switch("show_binary", "Whether views show the move number in binary.")

    def __init__(
        self,
        discs: int | None = None,
        *,
        pegs: int = 3,
        start: Sequence[Peg] | None = None,
        goal: Sequence[Peg] | None = None,
        labels: Iterable[Peg] | None = None,
        assist: bool = True,
    ) -> None:
        state = HanoiState(discs, pegs=pegs, start=start, goal=goal, labels=labels)
        super().__init__(state, assist=assist)

    @Live
    def stack(self) -> Stack:
        """The solver's calls that are under way when the next move is made, outermost first."""
        return Stack(call.text for call in self._calls())

    def step_over(self) -> None:
        """Make all the moves of the call that is about to begin, or else one move."""
        with self._lock:
            self._seek(end_of_step_over(self._calls(), self.cursor))

    def step_out(self) -> None:
        """Make the remaining moves of the innermost call."""
        with self._lock:
            calls = self._calls()
            self._seek(calls[-1].end if calls else self.cursor + 1)

    def _calls(self) -> list[Call]:
        cursor, roots = self.cursor, self._verdict.calls if self._verdict else ()
        if not roots and cursor < self.length:
            segment, inside = self._timeline._find(cursor)
            if isinstance(segment, TransferSegment) and segment.transfer.spares:
                roots = [
                    TransferCall(
                        segment.transfer, cursor - inside - segment.skip, self.state.labels
                    )
                ]
        return next(
            (calls_at(root, cursor) for root in roots if root.start <= cursor < root.end), []
        )

    def _discs_of(self, call: Call) -> Iterable[int]:
        if isinstance(call, TransferCall):
            return range(call.transfer.smallest, call.transfer.largest + 1)
        discs, position = set(), self._state_at(call.start).position
        for move in self.moves[call.start : call.end]:
            discs.add(top_disc(position, move.source))
            position = moved(position, move)
        return sorted(discs)

    def _saved_start(self, start: HanoiState) -> Json:
        position, goal = (
            [start.labels[peg] for peg in pegs] for pegs in (start.position, start.goal)
        )
        return {"pegs": start.pegs, "labels": start.labels, "start": position, "goal": goal}

    def _solution_caption(self) -> str:
        return (
            "Shortest solution" if self.state.distance else "A solution, perhaps not the shortest"
        )

    def _hint_words(self, hint: Move) -> str:
        source, target = (self.state.labels[peg] for peg in hint)
        return f"move disc {top_disc(self.state.position, hint.source)} from {source} to {target}"

    def _move_words(self, move: Move) -> str:
        source, target = (self.state.labels[peg] for peg in move)
        return f"disc {top_disc(self.state.position, move.target)} from {source} to {target}"

    def _describe_board(self) -> Json:
        state, cursor = self.state, self.cursor
        # A snapshot may be several moves on from the last; these let a view show each of them.
        recent = range(max(0, cursor - RECENT_MOVES), cursor)
        return {
            "position": state.position,
            "goal": state.goal,
            "labels": [str(label) for label in state.labels],
            "recent": [tuple(self._timeline.move_at(index)) for index in recent],
            "hint": self._hint,
            "offence": self._offence(),
            "switches": {
                "stack": self.show_stack,
                "graph": self.show_graph,
                "binary": self.show_binary,
            },
            "calls": self._describe_calls() if self.show_stack else None,
            "walks": self._describe_walks() if self.show_graph and self._has_graph else None,
        }

    def _describe_calls(self) -> Json | None:
        if not (calls := self._calls()):
            return None
        root = calls[0]

        def share(index: int) -> float:
            return round((index - root.start) / (root.end - root.start), 4)

        return {
            "stack": [call.text for call in calls],
            "discs": list(self._discs_of(calls[-1])),
            "tree": [
                [(share(call.start), share(call.end), call in calls) for call in level]
                for level in levels(root, TREE_CALLS)
            ],
            "place": share(self.cursor),
        }

    @property
    def _has_graph(self) -> bool:
        return self.state.pegs == 3 and self.state.discs <= graph.MAX_DISCS

    def _describe_walks(self) -> Json:
        def points(state: HanoiState, moves: Iterable[Move]) -> list[tuple[float, float]]:
            return list(map(graph.point, accumulate(moves, moved, initial=state.position)))

        first = max(0, self.cursor - TRAIL_MOVES)
        return {
            "taken": points(self._state_at(first), self.moves[first : self.cursor]),
            "home": points(self.state, self.state.solution()),
        }

    def _describe_scene(self) -> Json:
        return {"edges": graph.edges(self.state.discs) if self._has_graph else None}

    def _on_over(self) -> None:
        self.step_over()

    def _on_out(self) -> None:
        self.step_out()

    def _on_carry(self, source: int, target: int) -> None:
        self.move(Move(whole_number("source", source, 0), whole_number("target", target, 0)))
