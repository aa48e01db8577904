"""What a Hanoi program's lines amount to: moves, or else a path of positions."""

from collections.abc import Sequence

from ...core.retelling import Retelling
from .stacks import is_drawing, path_through, printed_stacks
from .state import HanoiState
from .transcript import Transcript


def retell_lines(start: HanoiState, lines: Sequence[str], prose: bool) -> Retelling:
    """Without `prose` each line was given as a move, so one that is none is left to be refused."""
    positions = printed_stacks(lines, start)
    transcript = Transcript(start, lines, {index for where, _ in positions for index in where})
    has_moves = any(transcript.said.values())
    if positions and not has_moves:
        steps = path_through(start, [stacks for _, stacks in positions])
        items = [(where[-1], step) for (where, _), step in zip(positions, steps, strict=True)]
        return Retelling(items, "The printed lists were read as positions of the pegs.", True)
    told = [
        (index, transcript.item(index))
        for index in range(len(lines))
        if index in transcript.said or not (prose or index in transcript.announcing)
    ]
    drawn = prose and (not has_moves or is_drawing(lines, transcript.said, start.discs))
    return Retelling(told, " ".join(transcript.notes), is_path=drawn)
