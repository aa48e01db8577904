"""What Hanoi's views show and send."""

from collections.abc import Iterable
from itertools import accumulate

from ...logic.core.calls import Call, levels
from ...logic.games.hanoi import graph
from ...logic.games.hanoi.rules import Move, moved, top_disc
from ...logic.games.hanoi.segment import TransferCall
from ...logic.games.hanoi.solver import plan
from ...logic.games.hanoi.state import HanoiState
from ...logic.util.arguments import whole_number
from ...logic.util.arrays import Json
from ..base.board import BoardPart, GamePart
from ..base.part import message

RECENT_MOVES = 8
TRAIL_MOVES = 1_000
TREE_CALLS = 70


class Towers(BoardPart[HanoiState, Move]):
    def snapshot(self) -> Json:
        playthrough = self.playthrough
        state, cursor, settings = playthrough.state, playthrough.cursor, playthrough.settings
        # A snapshot may be several moves on from the last; these let a view show each of them.
        recent = range(max(0, cursor - RECENT_MOVES), cursor)
        return {
            **super().snapshot(),
            "position": state.position,
            "goal": state.goal,
            "labels": [str(label) for label in state.labels],
            "recent": [tuple(playthrough.timeline.move_at(index)) for index in recent],
            "hint": playthrough.hint,
            "illegalMove": playthrough.verdict_here.illegal_move,
            "countsInBinary": settings["show_binary"] and self._counts_in_binary(),
            "switches": {name: settings[f"show_{name}"] for name in ("stack", "graph", "binary")},
        }

    def _counts_in_binary(self) -> bool:
        """Whether the moves so far are those of a whole tower's shortest way to another peg."""
        start, state, cursor = (
            self.playthrough.start,
            self.playthrough.state,
            self.playthrough.cursor,
        )
        if state.pegs != 3 or len(set(start.position)) > 1:
            return False
        towers = [(peg,) * state.discs for peg in range(3) if peg != start.position[0]]
        return any(
            plan(state.position, tower, 3).length == 2**state.discs - 1 - cursor for tower in towers
        )

    def hint_words(self, move: Move) -> str:
        return f"move {self._disc_words(move, on=move.source)}"

    def move_words(self, move: Move) -> str:
        return self._disc_words(move, on=move.target)

    def _disc_words(self, move: Move, on: int) -> str:
        state = self.playthrough.state
        source, target = (state.labels[peg] for peg in move)
        return f"disc {top_disc(state.position, on)} from {source} to {target}"

    @message(about_board=True)
    def carry(self, source: int, target: int) -> None:
        self.widget.move(Move(whole_number("source", source, 0), whole_number("target", target, 0)))


class CallPanel(GamePart[HanoiState, Move]):
    """The solver's stack, and its place in the tree of all calls."""

    def snapshot(self) -> Json:
        calls = self.playthrough.settings["show_stack"] and self.playthrough.calls()
        return {"calls": self._describe(calls) if calls else None}

    @message()
    def over(self) -> None:
        self.widget.step_over()

    @message()
    def out(self) -> None:
        self.widget.step_out()

    def _describe(self, calls: list[Call]) -> Json:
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
            "place": share(self.playthrough.cursor),
        }

    def _discs_of(self, call: Call) -> Iterable[int]:
        if isinstance(call, TransferCall):
            return range(call.transfer.smallest, call.transfer.largest + 1)
        discs, position = set(), self.playthrough.state_at(call.start).position
        for move in self.playthrough.timeline.moves[call.start : call.end]:
            discs.add(top_disc(position, move.source))
            position = moved(position, move)
        return sorted(discs)


class GraphPanel(GamePart[HanoiState, Move]):
    """The graph of all positions, with the way taken and the way home."""

    def snapshot(self) -> Json:
        shown = self.playthrough.settings["show_graph"] and self._has_graph
        return {"walks": self._walks() if shown else None}

    def scene(self) -> Json:
        return {"edges": graph.edges(self.playthrough.state.discs) if self._has_graph else None}

    @property
    def _has_graph(self) -> bool:
        return self.playthrough.state.pegs == 3 and self.playthrough.state.discs <= graph.MAX_DISCS

    def _walks(self) -> Json:
        def points(state: HanoiState, moves: Iterable[Move]) -> list[tuple[float, float]]:
            return list(map(graph.point, accumulate(moves, moved, initial=state.position)))

        state, first = self.playthrough.state, max(0, self.playthrough.cursor - TRAIL_MOVES)
        return {
            "taken": points(
                self.playthrough.state_at(first),
                self.playthrough.timeline.moves[first : self.playthrough.cursor],
            ),
            "home": points(state, state.solution() if self.playthrough.settings["assist"] else ()),
            "goal": graph.point(state.goal),
        }
