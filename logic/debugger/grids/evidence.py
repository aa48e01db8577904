"""Which variables hold places, judged by what the run subscripts.

That a pair of numbers fits on the grid proves nothing. It is a cell if the run subscripts that
cell at about the step at which the pair comes or goes. The same test tells (row, col) from (x, y).
"""

import ast
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from ..calls import RecordedCall
from ..copies import Moment
from ..function import Function
from .expressions import chain_of, dotted_name
from .readings import Reading, readings_of
from .subscripted import FAR, Subscripted
from .surfaces import GridValue, Network, Surface, is_number, is_path
from .survey import Survey, Variable, spread, value_of

MAX_EVENTS = 24  # of one variable
OVERSHOOT = 2  # cells past the edge, as a knight's move may be before it is tested

Event = tuple[int, Any]  # a time, and a place that came or went then


class Holder(NamedTuple):
    """How a variable holds places. `swapped`: as (x, y). None if only the others can tell."""

    reading: Reading
    swapped: bool | None = None


class CallPlace(NamedTuple):
    """The names that say where a call is. Without a holder, they are a row and a column."""

    names: Sequence[str]
    holder: Holder | None = None


class _Score(NamedTuple):
    share: float  # of the events that a subscript bears out
    swapped: bool | None


class Evidence:
    """holders: by function and name, the variables that hold places.
    trails: for a recursive function, where a call of it is.
    swapped: whether most pairs are (x, y).
    leaves_grid: whether a place off the edge was seen.

    `grids` are the variables that have the surface's shape, and `floor` a maze's open cells.
    """

    def __init__(
        self, survey: Survey, surface: Surface, grids: Collection[Variable], floor: set[Any]
    ) -> None:
        self._survey, self._recording, self._surface = survey, survey.recording, surface
        self._of_grid, self._grids = isinstance(surface, GridValue), grids
        self._subscripted = Subscripted(survey, surface, grids)
        self._visited = set[Any]()
        self.holders: dict[tuple[Function, str], Holder] = {}
        self.trails: dict[Function, CallPlace] = {}
        self.swapped = self.leaves_grid = False
        if not (isinstance(surface, GridValue) and surface.flat):
            # A node's `__init__` or `__lt__` would only mark its cell over again.
            special = {f for f in survey.calls if f.code.co_name.startswith("__")}
            special -= {function for function, _ in self._subscripted.indices}
            others = [v for v in survey.variables if v not in grids and v.function not in special]
            self._weigh({v: ways for v in others if (ways := self._readings(v))}, floor)

    @property
    def has_pairs(self) -> bool:
        """Whether any mark depends on the order of a pair."""
        return any(holder.reading.fields for holder in self._all_holders())

    def oriented(self, places: Iterable[Any], holder: Holder, flip: bool = False) -> list[Any]:
        """As (row, col). `flip` takes the other order than the evidence gave."""
        swapped = self.swapped if holder.swapped is None else holder.swapped
        swap = holder.reading.fields and swapped != flip
        return [place[::-1] for place in places] if swap else list(places)

    def _all_holders(self) -> list[Holder]:
        return [*self.holders.values(), *filter(None, (t.holder for t in self.trails.values()))]

    def _weigh(self, possible: dict[Variable, list[Reading]], floor: set[Any]) -> None:
        for function in self._survey.recursive:
            if trail := self._trail(function):
                self.trails[function] = trail
        holders = {
            variable: self._by_subscripts(variable, ways) for variable, ways in possible.items()
        }
        # A node's `g` and `h` may once look like a cell. The fullest variable knows better.
        sizes = [(len(self._places(v, h.reading)), h.reading) for v, h in holders.items() if h]
        named_ways = [pair for pair in sizes if pair[1].attributes]
        attributes = max(named_ways, key=itemgetter(0))[1].attributes if named_ways else None
        for variable, ways in possible.items():
            if (alike := [way for way in ways if way.attributes == attributes]) and alike != ways:
                possible[variable], holders[variable] = alike, self._by_subscripts(variable, alike)
        if floor and not self.trails and not any(holders.values()):
            holders = {v: self._by_floor(v, ways, floor) for v, ways in possible.items()}
        sure = {variable: holder for variable, holder in holders.items() if holder}
        self.holders = {variable.key: holder for variable, holder in sure.items()}
        votes = Counter(holder.swapped for holder in self._all_holders())
        self.swapped = votes[True] > votes[False]

        for variable, holder in sure.items():
            self._visited.update(self.oriented(self._places(variable, holder.reading), holder))
        if sure or self.trails:
            self._visited |= self._subscripted.seen
        # Twice, since one that is accepted may vouch for another.
        for accepts in (self._holds_visited, self._holds_visited, self._is_used_as_place):
            for variable, ways in possible.items():
                ways = [] if variable.key in self.holders else ways
                if reading := next(filter(partial(accepts, variable), ways), None):
                    self.holders[variable.key] = Holder(reading)

        # `node.cell` says no more than `node`, but `self.cell` is a better label than `self`.
        named = {key: holder for key, holder in self.holders.items() if key[1] != "self"}
        self.holders = {
            (function, name): holder
            for (function, name), holder in named.items()
            if (function, name.rpartition(".")[0]) not in named
        }

    # What a variable could hold

    def _readings(self, variable: Variable) -> list[Reading]:
        """Those that suit every value seen, and give places on the surface or just beside it."""
        values = [value for value in variable.values if value is not None]
        ways = dict.fromkeys(way for value in values for way in readings_of(value, self._of_grid))
        found = []
        for reading in ways:
            entries = [reading.entries(value, self._of_grid) for value in values]
            places = {place for some in entries for place, _ in some or ()}
            is_constant = reading.each and all(some == entries[0] for some in entries)
            if None in entries or not places or (is_constant and not self._grew(variable)):
                continue
            if any(all(map(partial(self._fits, swap=swap), places)) for swap in (False, True)):
                found.append(reading)
        return found

    def _grew(self, variable: Variable) -> bool:
        """Whether a collection was built step by step before it got this name, as a path is."""
        time, call = variable.changes[-1]
        moment = self._recording.at(time)
        return len(moment.changes(value_of(moment, call, variable.name))) > 1

    def _fits(self, place: Any, swap: bool) -> bool:
        if isinstance(self._surface, Network):
            return place in self._surface
        axes = zip(place, self._surface.shape[:: -1 if swap else 1], strict=True)
        return all(-OVERSHOOT <= index < size + OVERSHOOT for index, size in axes)

    def _places(self, variable: Variable, reading: Reading) -> set[Any]:
        entries = (reading.entries(value, self._of_grid) or () for value in variable.values)
        return {place for some in entries for place, _ in some}

    # Kinds of evidence, the strongest first

    def _by_subscripts(self, variable: Variable, readings: list[Reading]) -> Holder | None:
        """Its places are subscripted as they come or go."""
        changes = spread(variable.changes[:300], MAX_EVENTS)
        values = [(t, variable.at(t - 1, c) if t else None, variable.at(t, c)) for t, c in changes]
        scores = {way: self._score_changes(values, way) for way in readings}
        best = max(readings, key=lambda reading: (round(scores[reading].share, 1), reading.each))
        if self._of_grid:
            is_borne_out = scores[best].share > 0.5
        elif not any(map(is_number, self._places(variable, best))):
            is_borne_out = True  # nothing else has the names of the nodes
        elif best.each or best.path:
            is_borne_out = scores[best].share > 0.7
        else:  # any counter's values are nodes too
            is_borne_out = variable.key in self._subscripted.indices
        whole = Reading(True, best.path[1:], best.fields)  # all of a path, and not just its start
        reading = whole if best.path and not best.each and whole in readings else best
        return Holder(reading, scores[best].swapped) if is_borne_out else None

    def _by_floor(self, variable: Variable, ways: list[Reading], floor: set[Any]) -> Holder | None:
        """With no subscripts to go by: it holds several cells of a maze, and none is a wall."""
        for reading in ways:
            places = self._places(variable, reading)
            orders = [places <= floor, {place[::-1] for place in places} <= floor]
            if len(places) > 2 and any(orders):
                return Holder(reading, None if all(orders) else orders[1])
        return None

    def _holds_visited(self, variable: Variable, reading: Reading) -> bool:
        """It holds several places that the others hold, as a path that is read back does.

        Where all cells are visited that says little, so the places must come from somewhere.
        """
        places = set(self.oriented(self._places(variable, reading), Holder(reading)))
        is_telling = len(places) > 2 and (self._of_grid or reading.each)
        if not is_telling or len(places & self._visited) < 0.8 * len(places):
            return False
        last = [place for place, _ in reading.entries(variable.values[-1], self._of_grid) or ()]
        is_passed = variable.name in variable.function.parameters
        return not self._of_grid or is_passed or is_path(last) or self._meets_places(variable)

    def _is_used_as_place(self, variable: Variable, reading: Reading) -> bool:
        """It is a single place, such as the goal."""
        places = self.oriented(self._places(variable, reading), Holder(reading))
        if reading.each or len(places) > 1 or places[0] not in self._surface:
            return False
        return set(reading.path) <= set(reading.attributes) and self._meets_places(variable)

    def _meets_places(self, variable: Variable) -> bool:
        """Whether it is compared or stored with other places, or with their rows and columns."""
        function = variable.function
        known = {name for of, name in [*self.holders, *self._subscripted.indices] if of is function}
        known.discard(variable.name)
        grids = {grid.name for grid in self._grids if grid.function is function and self._of_grid}
        groups = [
            (node, set(_whole_names(node, grids)))
            for of, _, statement in self._survey.statements
            if of is function
            for node in filter(_relates, ast.walk(statement))
        ]
        for node, names in groups:
            match node:
                case ast.Assign([ast.Tuple() as parts]) if self._of_grid and names & known:
                    known.update(_whole_names(parts, grids))  # as in `row, col = queue.pop()`
        known.discard(variable.name)
        return any(variable.name in names and names & known for _, names in groups)

    def _trail(self, function: Function) -> CallPlace | None:
        """A call is at the cell that it chooses and assigns to, or at that in its arguments."""
        names, assigned = function.parameters, self._subscripted.assigned_cell(function)
        calls = self._survey.calls[function]
        values = [(c.began, record_of(self._recording.at(c.began), c, names)) for c in calls]
        scores = {}
        for reading in readings_of(values[-1][1], self._of_grid):
            entries = [(time, reading.entries(value, self._of_grid)) for time, value in values]
            events = [(time, some[0][0]) for time, some in entries if some]
            is_single = not reading.each and (reading.path or reading.fields)
            if is_single and len({place for _, place in events}) > 1:
                scores[reading] = self._score(events, reading)
        best = max(scores, key=lambda reading: scores[reading].share, default=None)
        # In Sudoku the arguments may only say where to go on looking.
        if best and scores[best].share > (0.6 if assigned else 0.3):
            return CallPlace(names, Holder(best, scores[best].swapped))
        return CallPlace(assigned) if assigned else None

    def _score_changes(self, values: Iterable[tuple[int, Any, Any]], way: Reading) -> _Score:
        """A search tests a cell as it joins the frontier or as it leaves, but seldom both times."""
        came, went = list[Event](), list[Event]()
        for time, *both in values:
            before, after = (way.entries(value, self._of_grid) or [] for value in both)
            old, new = set(before), set(after)
            came += [(time, entry[0]) for entry in after if entry not in old][-4:]
            went += [(time, entry[0]) for entry in before if entry not in new and way.each][-4:]
        halves = (self._score(half, way) for half in (came, went) if len(half) > 3)
        sure = (score for score in halves if score.share > 0.85 and self._of_grid)
        return next(sure, None) or self._score(came + went, way)

    def _score(self, events: Sequence[Event], reading: Reading) -> _Score:
        if self._of_grid and not reading.fields:
            return _Score(1, None)  # a state knows its own place
        wins, hits = Counter[bool](), Counter[bool]()  # by whether the pair is swapped
        for time, place in events:
            straight = self._subscripted.distance(time, place)
            swapped = self._subscripted.distance(time, place[::-1]) if self._of_grid else FAR
            hits.update({False: straight < FAR, True: swapped < FAR})
            wins.update({False: straight < swapped, True: swapped < straight})
        is_swapped = wins[True] > wins[False]
        share = hits[is_swapped] / max(1, len(events))
        if share > 0.3 and self._of_grid:
            cells = (place[::-1] if is_swapped else place for _, place in events)
            self.leaves_grid |= any(cell not in self._surface for cell in cells)
        return _Score(share, None if wins[True] == wins[False] else is_swapped)


def record_of(moment: Moment, call: RecordedCall, names: Sequence[str]) -> tuple[Any, ...]:
    """The values of those names in a call."""
    return tuple(value_of(moment, call, name) for name in names)


def _relates(node: ast.AST) -> bool:
    """Whether the values in it are likely to be of one kind."""
    match node:
        case ast.Compare(ops=[ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()]):
            return True
        case ast.Call(ast.Name("print")) | ast.Assign([ast.Tuple()], ast.Tuple()):
            return False
    return isinstance(node, ast.Assign | ast.Call | ast.Subscript)


def _whole_names(node: ast.AST, grids: Collection[str]) -> Iterator[str]:
    """Those that an expression uses as they are.

    One in a sum may be a direction, and a grid's subscript gives what is in the cell.
    """
    is_sum = isinstance(node, ast.BinOp) and ast.List not in (type(node.left), type(node.right))
    if name := dotted_name(node):
        yield from (name, name.rpartition(".")[0] or name)  # `queue.pop` uses `queue`
    elif not is_sum and dotted_name(chain_of(node)[0]) not in grids:
        for child in ast.iter_child_nodes(node):
            yield from _whole_names(child, grids)
