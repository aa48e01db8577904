"""The public surface is a promise: a line of public_names.txt may be added, and never changed."""

import inspect
import re
from operator import attrgetter
from pathlib import Path

from anywidget import AnyWidget

import ipypuzzles
from ipypuzzles.lessons import check_answer, feedback

LINES = Path(__file__).with_name("public_names.txt").read_text("utf-8").splitlines()


def public_things():
    things = {name: getattr(ipypuzzles, name) for name in ipypuzzles.__all__}
    things |= {
        f"features.{name}": getattr(ipypuzzles.features, name)
        for name in ipypuzzles.features.__all__
    }
    for name, kind in list(things.items()):
        if inspect.isclass(kind):
            bases = {ipypuzzles.Game, ipypuzzles.State} & set(kind.__mro__[1:])
            for member in set(dir(kind)) - {*dir(AnyWidget), *dir(ValueError)}:
                own = inspect.getattr_static(kind, member)
                inherited = any(getattr(base, member, None) is own for base in bases)
                if member[0] != "_" and not inherited:
                    things[f"{name}.{member}"] = getattr(kind, member)
    return things | {"lessons.feedback": feedback, "lessons.check_answer": check_answer}


def described(name, thing):
    function = thing.__init__ if inspect.isclass(thing) else thing
    if not (inspect.isfunction(function) or inspect.ismethod(function)):
        return name
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    return f"{name}{inspect.Signature(parameters)}"


def test_each_listed_name_is_there_and_has_gained_only_options_at_its_end():
    for line in LINES:
        name = line.split("(")[0]
        now = described(name, attrgetter(name)(ipypuzzles))
        options = r"(, \*)?(, \w+=[^,]+)*\)" if line.endswith(")") else ""
        assert re.fullmatch(re.escape(line.removesuffix(")")) + options, now), (line, now)


def test_nothing_is_public_that_is_not_listed():
    found = {described(name, thing) for name, thing in public_things().items()}
    assert found - set(LINES) == set()


def test_each_has_help():
    assert [name for name, thing in public_things().items() if not inspect.getdoc(thing)] == []
