"""The part of a game that its front end's `Board` talks to."""

from typing import Any, Generic

from ...logic.core.notation import NO_SOLUTION
from ...logic.core.playthrough import Playthrough
from ...logic.core.state import M, S
from ...logic.games.winning import words_on_winning
from ...logic.util.arrays import Json
from ...logic.util.errors import Unsolvable
from ...logic.util.wording import brief, counted
from .part import Part, message
from .transport import is_hurried

NOTHING_LEFT = "There is nothing left to solve."


class GamePart(Part[Any], Generic[S, M]):
    """A part that reads a game's playthrough, and changes it through the game's public calls."""

    def __init__(self, game: Any, playthrough: Playthrough[S, M]) -> None:
        super().__init__(game)
        self.playthrough = playthrough


class BoardPart(GamePart[S, M]):
    """What every game's views show and send. A subclass adds its position, and may reword."""

    def snapshot(self) -> Json:
        playthrough = self.playthrough
        cursor, fault = playthrough.cursor, playthrough.verdict_here.fault
        won = cursor and not fault and playthrough.state.solved
        playthrough.shown = True  # a snapshot is made only for a view
        return {
            "announcement": "" if is_hurried(playthrough) else self.announcement(),
            "assist": playthrough.settings["assist"],
            "caption": playthrough.caption,
            "win": self._win_words() if won else None,
            "fault": fault or None,
            "restore": self._restore_words(),
        }

    def _win_words(self) -> str:
        start, cursor = self.playthrough.start, self.playthrough.cursor
        if start.solved:
            return f"Back at the goal after {counted(cursor, 'move')}."
        return words_on_winning(start, self.playthrough.timeline.moves[:cursor], cursor)

    def _restore_words(self) -> str | None:
        """Which game the Restore button brings back."""
        if (offer := self.playthrough.offer) is None:
            return None
        which = "this game" if offer.restarts == self.playthrough.restarts else "previous game"
        length = offer.route.length
        return f"{which} at move {offer.cursor:,} of {length:,}" if length else which

    def announcement(self) -> str:
        """For a screen reader."""
        cursor = self.playthrough.cursor
        if not cursor:
            return "At the start"
        return f"Move {cursor:,}: {self.move_words(self.playthrough.last_step)}"

    def move_words(self, move: M) -> str:
        """About the move that has just been made."""
        return self.playthrough.notation.move_text(self.playthrough.state, move)

    def hint_words(self, move: M) -> str:
        """About a move that is yet to be made."""
        return self.playthrough.notation.move_text(self.playthrough.state, move)

    @message(about_board=True)
    def move(self, move: Any) -> None:
        self.widget.move(move)

    @message()
    def solve(self) -> str | None:
        self._require_assist()
        if not self.widget.solve():
            return self.nothing_to_do()
        self.widget.play()
        return None

    @message()
    def hint(self) -> str:
        self._require_assist()
        hint = self.widget.hint()
        return self.nothing_to_do() if hint is None else f"Hint: {self.hint_words(hint)}"

    @message(about_board=True)
    def restore(self) -> None:
        if offer := self.playthrough.offer:
            self.playthrough.restore(offer)

    @message()
    def switch(self, name: str, on: bool) -> None:
        if not self.widget.has_trait(f"show_{name}"):
            raise ValueError(f"there is no switch {brief(name)}")
        setattr(self.widget, f"show_{name}", on)

    def nothing_to_do(self) -> str:
        """For when Solve or Hint finds no move."""
        if not self.playthrough.state.solved:
            raise Unsolvable(NO_SOLUTION)
        return NOTHING_LEFT

    def _require_assist(self) -> None:
        if not self.playthrough.settings["assist"]:
            raise ValueError("Solve and Hint are switched off in this game")
