import inspect

from anywidget import AnyWidget

import ipypuzzles
from ipypuzzles.lessons import check_answer, feedback


def public_things():
    things = {name: getattr(ipypuzzles, name) for name in ipypuzzles.__all__}
    things |= {
        f"features.{name}": getattr(ipypuzzles.features, name)
        for name in ipypuzzles.features.__all__
    }
    for name, kind in list(things.items()):
        if inspect.isclass(kind):
            for member in set(dir(kind)) - {*dir(AnyWidget), *dir(ValueError)}:
                if member[0] != "_":
                    things[f"{name}.{member}"] = getattr(kind, member)
    return things | {"lessons.feedback": feedback, "lessons.check_answer": check_answer}


def test_every_public_name_has_help():
    assert [name for name, thing in public_things().items() if not inspect.getdoc(thing)] == []
