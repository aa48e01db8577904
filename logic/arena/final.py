"""Games with the same pieces on one timeline, whose steps are pieces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..core.progress import progress
from ..core.recording import Recording
from ..games.bricks.pieces import Piece
from ..games.bricks.position import BricksPosition
from ..games.bricks.reach import Reach
from ..games.bricks.state import position_of
from ..util.wording import brief, counted, listed
from .plain import GameResult
from .tournament import Tournament

MAX_WELLS = 6
CHECKPOINT = 32  # pieces between the positions that are kept


class Finalist(NamedTuple):
    name: str
    outcome: GameResult
    checkpoints: list[BricksPosition]

    def position(self, pieces: int) -> BricksPosition:
        """After that many, or at the end if the game was shorter."""
        pieces = min(pieces, self.outcome.pieces)
        kept = min(pieces // CHECKPOINT, len(self.checkpoints) - 1)
        position = self.checkpoints[kept]
        while position.dealt < pieces:
            for move in position.keys_to(self._choice(position)):
                position = position.apply(move)
        return position

    def aim(self, position: BricksPosition) -> Piece | None:
        """Where the bot put the piece of that position."""
        if not position.piece or position.dealt == self.outcome.pieces:
            return None
        reach = Reach(position.rules_name, position.well, position.piece)
        return reach.resting_places()[self._choice(position)]

    def _choice(self, position: BricksPosition) -> int:
        return int(np.frombuffer(self.outcome.choices, np.uint16)[position.dealt])


class FinalRecording(Recording):
    def __init__(self, tournament: Tournament, names: Sequence[str], game: int) -> None:
        super().__init__()
        if not 2 <= len(names) <= MAX_WELLS:
            raise ValueError(f"a final takes 2 to {MAX_WELLS} bots, not {brief(names)}")
        seed = tournament.outcome(names[0], game).seed
        start = position_of(tournament.conditions.start(seed))
        self.finalists = [
            Finalist(str(name), _game_with(seed, tournament, name), [start]) for name in names
        ]
        self.game, self._cursor = game, 0
        total = sum(finalist.outcome.pieces for finalist in self.finalists)
        with progress("Replaying", "pieces", total) as advance:
            for finalist in self.finalists:
                for pieces in range(CHECKPOINT, finalist.outcome.pieces + 1, CHECKPOINT):
                    finalist.checkpoints.append(finalist.position(pieces))
                    advance(CHECKPOINT)

    @property
    def length(self) -> int:
        return max(finalist.outcome.pieces for finalist in self.finalists)

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def last_step(self) -> str:
        """The letter of the piece."""
        return self.finalists[0].checkpoints[0].kind(self._cursor - 1)

    def _go_to(self, index: int) -> None:
        self._cursor = index

    def verdict(self) -> str:
        best = max(finalist.outcome.lines for finalist in self.finalists)
        winners = [finalist.name for finalist in self.finalists if finalist.outcome.lines == best]
        deed = "wins" if len(winners) == 1 else "draw"
        return f"{listed(winners, 'and')} {deed} with {counted(best, 'line')}"


def _game_with(seed: int, tournament: Tournament, name: str) -> GameResult:
    """By its seed, since after an interrupt the bots' games are not numbered alike."""
    tournament.outcome(name, 0)
    for outcome in tournament.outcomes[name]:
        if outcome.seed == seed:
            return outcome
    raise ValueError(f"{name!r} had not finished that game when the arena was interrupted")
