"""Reading a move from a line such as "Move disk 1 from rod A to rod C", "A -> C" or "1 3"."""

import re
from typing import NamedTuple

from ...util.errors import IllegalMove, WrongWords
from .pegs import PegNames
from .rules import MOVES, Move, top_disc
from .state import HanoiState, peg_names

DISC = r"(?:dis[ck]|ring|plate)"
COUNTER = re.compile(
    r"^\W*(?:step|move)?\s*(?:#|number)?\s*\d+\s*[:.)\]](?!\d)|\bstep\s*#?\d+|\(move \d+\)", re.I
)
SUMMARY = re.compile(r"\b(?:solv|solution|done|finish|total|tower from)", re.I)
PAIR_IN_BRACKETS = re.compile(r"\s*\[[^][,]+,[^][,]+]\s*")
SPARE = re.compile(r"\b(?:using|via|through)\b.*$", re.I)
SEVERAL_DISCS = re.compile(rf"\b(?!1\b)\d+\s+{DISC}\w*s\b", re.I)
NUMBERED_DISC = re.compile(rf"\b{DISC}(?:\W|no|number|of|size)*(\d+)", re.I)
SOME_DISC = re.compile(rf"\b(?:a|1)\s+(?:\w+\s+)?{DISC}\w?\b(?!\W*\d)", re.I)
ARROW = r"[-=]*>+|[→⇒⟶➡]"
ROLES = {"from": "source", "to": "target", "onto": "target", "into": "target"}


class Line(NamedTuple):
    """What a line says. It may leave out the source if it names the disc."""

    source: str | None
    target: str
    disc: int | None


def read_line(line: str, names: PegNames, move_number: int) -> Line | None:
    """The move in a line, or None for a line such as "Done in 7 moves"."""
    if is_remark(line):
        return None
    text = _trimmed(line)
    numbered = NUMBERED_DISC.search(text)
    disc = int(numbered[1][:9]) if numbered else None
    words = _words(NUMBERED_DISC.sub(" ", text), names)

    # Each thing that could be a peg, with what the words before it make of it.
    role, pegs = "", list[tuple[str, str]]()
    for word in words:
        if names.find(word) is not None or re.fullmatch(r"-?\d+|[A-HJ-Z]", word):
            pegs.append((word, role))
            role = ""
        else:
            role = ROLES.get(word.lower(), role)
    says_move = bool(numbered) or any(word.lower().startswith("mov") for word in words)
    if disc is None and (index := _bare_disc(pegs)) is not None:
        disc = int(pegs.pop(index)[0][:9])
        if disc == move_number and len(pegs) == 2:  # it counts the moves
            disc = None

    roles = [role for _, role in pegs]
    all_known = all(names.find(peg) is not None for peg, _ in pegs)
    directed = "target" in roles
    bare = len(words) == len(pegs) + (disc is not None and not numbered)
    chained = len(re.findall(ARROW, text)) > 1
    if roles == ["target"] and disc is not None:
        return Line(None, pegs[0][0], disc)
    if len(pegs) == 2 and not chained and (directed or bare or all_known):
        backwards = roles[0] == "target" or roles[1] == "source" or "<-" in text or "←" in text
        (source, _), (target, _) = pegs[::-1] if backwards else pegs
        return Line(source, target, disc)
    if (len(pegs) > 2 or (chained and len(pegs) == 2)) and (directed or bare or says_move):
        raise ambiguous(line, names)
    if len(words) == 3 and words[1] == "to" and re.search(ARROW, text):
        return Line(words[0], words[2], disc)  # pegs by other names, which the caller refuses
    if says_move and (unknown := re.search(r"\bfrom\b.*?(\w+)\W+to\b.*?(\w+)\W*$", text, re.I)):
        return Line(unknown[1], unknown[2], disc)
    return None


def is_remark(line: str) -> bool:
    """Whether the line shows the pegs, or speaks of the whole tower."""
    text = _trimmed(line)
    shows_pegs = "[" in text and not PAIR_IN_BRACKETS.fullmatch(text)
    sums_up = SUMMARY.search(text) and not NUMBERED_DISC.search(text)
    return bool(shows_pegs or sums_up or SEVERAL_DISCS.search(line))


def ambiguous(line: str, names: PegNames) -> IllegalMove:
    return IllegalMove(
        f"the line {line.strip()!r} could be read in more than one way; "
        f"write it as 'disc 1 from {names.labels[0]} to {names.labels[-1]}'"
    )


def move_of(said: Line, line: str, state: HanoiState) -> Move:
    """The move that a line means, if what it says of the disc is true."""
    names = peg_names(state)
    if said.disc is None:
        return names.move((said.source, said.target))
    quoted = f"the line {line.strip()!r} moves disc {said.disc}"
    if not 1 <= said.disc <= state.discs:
        raise IllegalMove(f"{quoted}, but the discs are 1 to {state.discs}")
    source = state.position[said.disc - 1] if said.source is None else names.peg(said.source)
    move, top = MOVES[source][names.peg(said.target)], top_disc(state.position, source)
    if top not in (0, said.disc):
        peg = state.labels[source]
        raise WrongWords(f"{quoted}, but the top disc on peg {peg} is disc {top}", move)
    return move


def _trimmed(line: str) -> str:
    return SPARE.sub("", SOME_DISC.sub("", COUNTER.sub("", line)))


def _words(text: str, names: PegNames) -> list[str]:
    labels = sorted((re.escape(str(label)) for label in names.labels), key=len, reverse=True)
    pattern = rf"(?<![\w.])(?:{'|'.join(labels)})(?!\w|\.\d)|\d+\.\d+|(?<![\w-])-\d+|\w+"
    words: list[str] = re.findall(pattern, re.sub(ARROW, " to ", text), re.I)
    run_together = len(words) == 1 and len(words[0]) == 2 and words[0].isalpha()
    if run_together and all(names.find(letter) is not None for letter in words[0]):
        return list(words[0])
    return words


def _bare_disc(pegs: list[tuple[str, str]]) -> int | None:
    """Which of these is the disc in "Move 1 from 2 to 3" or "1 A C"."""
    numbers = [index for index, (peg, role) in enumerate(pegs) if peg.isdecimal() and not role]
    others = [peg for index, (peg, _) in enumerate(pegs) if index not in numbers]
    if len(numbers) != 1 or not others:
        return None
    has_source = any(role == "source" for _, role in pegs)
    return numbers[0] if has_source or not any(peg.isdecimal() for peg in others) else None
