"""One environment, and how each game numbers its actions."""

from collections import Counter
from functools import cache, partial
from itertools import permutations
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

import ipypuzzles

from ..logic.core.costs import cost_of
from ..logic.drawing.stills import still
from ..logic.games.bricks.state import BricksState
from ..logic.games.hanoi.state import HanoiState
from ..logic.games.maze.state import MazeState
from ..logic.games.sliding.state import SlidingState
from ..logic.util.arguments import one_of, whole_number
from ..logic.util.wording import brief

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
PIECES = "IJLOSTZ"  # as the board numbers them, from 1
TURNS = 4


class GameEnv(gymnasium.Env[Any, Any]):
    """`state` is the game's present state. A subclass gives `_legal`, and names its widget."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 4}  # noqa: RUF012
    _widget: str
    _illegal_reward = -1.0  # were it free, standing still would beat every move

    def __init__(self, start: Any, actions: int, render_mode: str | None) -> None:
        self.render_mode = render_mode and one_of("render_mode", render_mode, ["rgb_array"])
        self._actions, self.action_space = actions, spaces.Discrete(actions)
        self.observation_space = spaces.Box(0, start.board.max(), start.board.shape, np.int64)
        self._begin(start)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._begin(self._next_start(seed))
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        number = whole_number("action", np.asarray(action)[()], 0, self._actions - 1)
        reward = 0.0 if self._ended() else self._illegal_reward
        if number in self._choices:
            moves, state, reward = self._outcome(self._choices[number])
            self._moves += moves
            self._enter(state)
        return self._observation(), float(reward), self._ended(), False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal now."""
        mask = np.zeros(self._actions, np.bool_)
        mask[list(self._choices)] = True
        return mask

    def render(self) -> Any:
        """The game's picture, of shape (height, width, 3)."""
        return np.array(still(self.state.draw_on)) if self.render_mode else None

    def replay(self) -> Any:
        """The episode so far as a widget, at its start and with the moves ahead."""
        game = getattr(ipypuzzles, self._widget)(self._start)
        game.queue(self._moves)
        return game

    def _begin(self, start: Any) -> None:
        self._start, self._moves = start, list[Any]()
        self._enter(start)

    def _enter(self, state: Any) -> None:
        self.state = state
        self._choices = {} if state.solved else self._legal()

    def _ended(self) -> bool:
        return not self._choices

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8)}  # as `sample` takes it

    def _next_start(self, seed: int | None) -> Any:
        return self._start

    def _observation(self) -> Any:
        return np.array(self.state.board)

    def _outcome(self, move: Any) -> tuple[list[Any], Any, float]:
        """The moves that a choice stands for, the state after them, and the reward."""
        return [move], self.state.apply(move), -cost_of(self.state, move)

    def _legal(self) -> dict[int, Any]:
        """The choice that each legal action stands for."""
        raise NotImplementedError


class HanoiEnv(GameEnv):
    _widget = "Hanoi"

    def _legal(self) -> dict[int, Any]:
        pairs = list(permutations(range(self.state.pegs), 2))
        return {pairs.index(move): move for move in self.state.legal_moves()}


class SlidingEnv(GameEnv):
    _widget = "Sliding"

    def _legal(self) -> dict[int, Any]:
        board = np.pad(self.state.board, 1)
        row, col = divmod(self.state.tiles.index(0), self.state.shape[1])
        tiles = [int(board[row + 1 + down, col + 1 + right]) for down, right in DIRECTIONS.values()]
        return {action: tile for action, tile in enumerate(tiles) if tile}


class MazeEnv(GameEnv):
    _widget = "Maze"

    def _legal(self) -> dict[int, Any]:
        return {list(DIRECTIONS).index(move): move for move in self.state.legal_moves()}


class BricksEnv(GameEnv):
    """An action is (layer × 4 + turn) × columns + column. Layers above 0 lie under overhangs."""

    _widget = "Bricks"
    _illegal_reward = 0.0

    def __init__(self, start: BricksState, render_mode: str | None) -> None:
        rows, cols = start.board.shape
        # Two resting places of one piece, one above the other, are at least two rows apart.
        layers = 1 if start.rules == "research" else rows // 2 + 2
        super().__init__(start, layers * TURNS * cols, render_mode)
        self.observation_space = spaces.Dict(
            board=spaces.Box(0, len(PIECES) + 1, (rows, cols), np.int64),
            pieces=spaces.MultiDiscrete([len(PIECES) + 1] * (1 + len(start.next))),
        )
        self._new_game = partial(BricksState, start.rules, size=(rows, cols), board=start.board)
        # Not so a game under way, or one with a fixed order of pieces.
        self._is_new_game = self._new_game(seed=start.seed) == start
        self._seeded = False

    def _next_start(self, seed: int | None) -> Any:
        if not self._is_new_game:
            return self._start
        if seed is None and not self._seeded:
            gymnasium.Env.reset(self, seed=(seed := self._start.seed))
        self._seeded = True
        return self._new_game(seed=int(self.np_random.integers(2**32)) if seed is None else seed)

    def _observation(self) -> Any:
        piece = self.state.piece
        pieces = [PIECES.index(piece.kind) + 1 if piece else 0]
        pieces += [PIECES.index(kind) + 1 for kind in self.state.next]
        return {"board": np.array(self.state.board), "pieces": np.array(pieces, np.int64)}

    def _outcome(self, move: Any) -> tuple[list[Any], Any, float]:
        return move.moves, move.state, move.lines

    def _legal(self) -> dict[int, Any]:
        cols, legal, above = self.state.board.shape[1], {}, Counter[int]()
        for placement in sorted(self.state.placements(), key=lambda p: p.cells[:, 0].min()):
            cells = placement.cells
            drop = _turn(_shape(cells)) * cols + int(cells[:, 1].min())
            legal[above[drop] * TURNS * cols + drop] = placement
            above[drop] += 1
        return legal


def _shape(cells: NDArray[Any]) -> tuple[tuple[int, ...], ...]:
    return tuple(sorted(map(tuple, (cells - cells.min(axis=0)).tolist())))


@cache
def _turn(shape: tuple[tuple[int, ...], ...]) -> int:
    """Its number among the ways in which this piece can lie."""
    turns = [shape]
    for _ in range(TURNS - 1):
        turns.append(_shape(np.array(turns[-1])[:, ::-1] * (1, -1)))
    return sorted(set(turns)).index(shape)


def env_for(state: Any, render_mode: str | None) -> GameEnv:
    match state:
        case HanoiState():
            return HanoiEnv(state, state.pegs * (state.pegs - 1), render_mode)
        case SlidingState():
            return SlidingEnv(state, len(DIRECTIONS), render_mode)
        case MazeState():
            return MazeEnv(state, len(DIRECTIONS), render_mode)
        case BricksState():
            return BricksEnv(state, render_mode)
    raise TypeError(
        f"as_env takes a HanoiState, SlidingState, MazeState or BricksState, not {brief(state)}"
    )
