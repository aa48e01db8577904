"""The Bricks widget."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from ...logic.core.moves import Moves
from ...logic.core.playthrough import Playthrough
from ...logic.core.state import start_of
from ...logic.games.bricks.bots import Bot, author_of, read_bot
from ...logic.games.bricks.notation import BricksNotation
from ...logic.games.bricks.own_rule import ClearRows
from ...logic.games.bricks.pieces import Piece
from ...logic.games.bricks.state import BricksState, position_of, restarted
from ...logic.util.arguments import flag
from ...logic.util.arrays import Board, Cell
from ...logic.util.chance import Seed
from ...logic.util.typed_boards import BoardSource
from ..base.game import Game
from ..base.live import Live, fixed
from ..base.model import changes
from ..base.part import Part
from ..base.player import setting
from .board import HintOutline, WellBoard, falling_cells, piece_key
from .candidates import Candidates
from .gravity import Gravity
from .high_score import HighScore, note_help
from .keys import default_bindings, read_bindings, read_delay


class Bricks(Game[BricksState, str]):
    """Falling bricks: fill rows to clear them, and keep the stack from reaching the top.

    rules: "classic" (16×10); "modern" (20×10, with hold, kicks, lock delay and T-spins); or
        "research" (10×10, the game of the papers on bots: no gravity, straight drops).
        Or a `BricksState`.
    size: `(rows, cols)`, 4 to 100 a side. By default that of `board`, or of the rules.
    seed: a number or text. The same seed gives the same pieces.
    board: cells filled from the start, as an array, or as text (or a `Path` to it) with rows of
        "." and "#" or piece letters, split by newlines or "/". Text rests on the floor; a title,
        spaces, commas and walls of "|" are ignored. An array is the whole well, unless it has under
        four rows or `size` is given. Full rows stay until the next lock.
    pieces: a repeating order, such as "IOT", in place of chance.
    level: the level to start at, from 1 to 100. It sets the gravity and multiplies the points.
    clear_rows: your own function, which takes a board and returns the new one. It is called when a
        piece locks, and the well becomes its result, right or wrong. Rows that were full score.
        If it raises, returns no board or takes over 2 seconds, the move is a `ValueError` and is
        not made. Such a game sets no high score, and `load` needs `start=`. Bots keep our rule.
    assist: False hides Solve, Hint and any other help.

    A move is "left", "right", "down", "cw", "ccw", "drop" or "tick" (one step of gravity).
    Modern rules add "hold" and "lock"; research rules have no "down" or "tick".
    `board` holds the locked cells only: 0 empty, 1–7 for IJLOSTZ, 8 for a preset cell.
    `BricksState` gives each set of rules in full.
    """

    _front_end = "bricks"
    _saved_by = BricksNotation()
    _usual_speed = 8.0

    rules = fixed("rules", "The name of the rules.")
    size = fixed("size", "The rows and the columns.", lambda game: game.board.shape)
    pieces = fixed(
        "pieces", "The fixed order, or None.", lambda game: position_of(game.state).order or None
    )
    seed = fixed("seed", "The seed that decides the pieces.")
    clear_rows = fixed(
        "clear_rows",
        "Your own function that clears rows, or None.",
        lambda game: (rule := position_of(game.state).own_rule) and rule.function,
    )

    def __init__(
        self,
        rules: str | BricksState = "classic",
        *,
        size: Cell | None = None,
        seed: Seed | None = None,
        board: BoardSource | None = None,
        pieces: str | None = None,
        level: int = 1,
        clear_rows: ClearRows | None = None,
        assist: bool = True,
    ) -> None:
        options = {"size": size, "seed": seed, "board": board, "pieces": pieces, "level": level}
        state = start_of(BricksState, rules, clear_rows=clear_rows, **options)
        super().__init__(state, assist=assist)

    def _make_parts(self, playthrough: Playthrough[BricksState, str]) -> Sequence[Part[Any]]:
        self._inspector_link.moving_cells = falling_cells
        if rule := position_of(playthrough.start).own_rule:
            from .own_rule import call_with_timeout  # a plain game need not load the tracer

            rule.call = call_with_timeout
        self._high_score = HighScore(self, playthrough)
        self._gravity = Gravity(self, playthrough, self._high_score.count_live_move)
        return [
            WellBoard(self, playthrough),
            Candidates(self, playthrough),
            self._gravity,
            self._high_score,
        ]

    @Live
    def piece(self) -> Piece | None:
        """The falling piece, with its `kind` and `cells`. None when the game is over."""
        return self.state.piece

    @Live
    def frame(self) -> Board:
        """The board with the falling piece drawn in."""
        return self.state.frame

    @Live
    def next(self) -> str:
        """The letters of the pieces that are shown as coming."""
        return self.state.next

    @Live
    def held(self) -> str | None:
        """The letter of the piece on hold, under modern rules."""
        return self.state.held

    @Live
    def score(self) -> int:
        """The points so far."""
        return self.state.score

    @Live
    def lines(self) -> int:
        """The rows cleared so far."""
        return self.state.lines

    @Live
    def level(self) -> int:
        """The first level, and one more for every ten lines."""
        return self.state.level

    @Live
    def high_score(self) -> int:
        """The best for these rules and this size, from an empty well, with no help and no undo."""
        return self._high_score.value

    @Live
    def status(self) -> str:
        """One of "ready", "playing" (gravity is running), "paused" and "over"."""
        return self._gravity.status

    @setting(lambda game: default_bindings(position_of(game.state).rules))
    def key_bindings(self, bindings: object) -> Mapping[str, str]:
        """Which key makes which move. Assign a whole dict, such as {"a": "left"}."""
        return MappingProxyType(read_bindings(bindings, position_of(self.state).rules))

    @setting(False)
    def show_candidates(self, on: object) -> bool:
        """Whether views list the bot's choices and scores while the game is paused."""
        if shown := flag("show_candidates", on):
            note_help(self._recording)
        return shown

    @setting(0.17)
    def repeat_delay(self, seconds: object) -> float:
        """Seconds before a held key begins to repeat."""
        return read_delay("repeat_delay", seconds)

    @setting(0.05)
    def repeat_interval(self, seconds: object) -> float:
        """Seconds between its repeats."""
        return read_delay("repeat_interval", seconds)

    @changes
    def new_game(self, seed: Seed | None = None) -> None:
        """Empty the well and start again, with a fresh seed unless one is given."""
        self._recording.restart(restarted(self.state, seed))

    @changes
    def solve(self, bot: Bot = "dellacherie", *, pieces: int = 20) -> Moves[str]:
        """Add a bot's moves for this many pieces, ready to step through.

        A bot is a function from a state to one of its `placements()`, a dict of feature weights,
        or "random", "dellacherie", "bcts", "dt10" or "dt20".
        """
        moves, author = self.state.solution(bot, pieces=pieces), author_of(bot)
        return self._recording.lay(moves, f"Played by {author['name']}", author=author)

    @changes
    def hint(self) -> str | None:
        """Outline where Dellacherie's bot would put this piece, and return its first key."""
        if self.state.over:
            return None
        placement, playthrough = read_bot("dellacherie")(self.state), self._recording
        playthrough.settings["outline"] = HintOutline(
            piece_key(playthrough), placement.cells.tolist()
        )
        note_help(playthrough)
        return placement.moves[0]
