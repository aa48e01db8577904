import pytest

from ipypuzzles import Graph, audit, search

KM = {"A": {"B": 1, "D": 9}, "B": {"C": 2}, "C": {"D": 3}, "D": {}}
TOO_HIGH = {"B": 50}


class Trip:
    initial = "A"

    def actions(self, town):
        return list(KM[town])

    def result(self, town, action):
        return action

    def is_goal(self, town):
        return town == "D"

    def action_cost(self, town, action, after):
        return KM[town][after]


@pytest.mark.parametrize(
    "h",
    [
        lambda self, town: TOO_HIGH.get(town, 0),
        lambda self, node: TOO_HIGH.get(node, 0),
        lambda self, town: 50 * (town == "B") * len(town),
        lambda self, node: TOO_HIGH.get(node.state, 0),
        lambda self, n: 50 * ([step.state for step in n.path()] == ["A", "B"]),
        lambda self, node: 50 * (len(node) == 1 and node.solution() == ["B"]),
    ],
)
def test_a_heuristic_method_gets_what_it_was_written_for(h):
    problem = type("Guessing", (Trip,), {"h": h})()
    assert search(problem).cost == 9
    assert audit("h", start=problem).counterexample == "B"


@pytest.mark.parametrize("start", ["initial", "initial_state"])
def test_simpleai_form(start):
    members = {name: vars(Trip)[name] for name in ("actions", "result", "is_goal")}
    members |= {start: "A", "cost": Trip.action_cost}
    assert search(type("Simple", (), members)(), "ucs").cost == 6
    members["heuristic"] = lambda self, town: TOO_HIGH.get(town, 0)
    assert search(type("Simple", (), members)()).cost == 9
    members["cost"] = lambda self, town, after: KM[town][after]
    with pytest.raises(TypeError, match="def cost"):
        search(type("Simple", (), members)())


def test_actions_that_return_none_are_named():
    problem = type("Forgetful", (Trip,), {"actions": lambda self, town: None})()
    with pytest.raises(TypeError, match=r"actions\('A'\) returned None"):
        search(problem)


def test_states_without_eq_are_named_unless_each_is_made_once():
    class Town:
        def __init__(self, name):
            self.name = name

    class Fresh:
        initial, make = Town("A"), Town

        def actions(self, town):
            return list(KM[town.name])

        def result(self, town, action):
            return self.make(action)

        def is_goal(self, town):
            return town.name == "D"

    with pytest.raises(TypeError, match="Town needs __eq__"):
        search(problem := Fresh())
    problem.make = {name: Town(name) for name in KM}.get
    assert search(problem).moves == ["D"]


def test_bidirectional_does_not_call_a_far_goal_the_nearest():
    class Line:
        initial, goal = 0, 6

        def actions(self, at):
            return [1, -1]

        def result(self, at, step):
            return at + step

        def is_goal(self, at):
            return at in (self.goal, self.other)

    line = Line()
    line.other = -2
    assert search(line, "bidirectional").moves == [-1, -1]
    line.other = -5
    assert "bfs finds a goal in 5 moves" in search(line, "bidirectional").caveat
    assert search(Graph([(0, 1), (1, 2)], 0, 2), "bidirectional").caveat == ""
