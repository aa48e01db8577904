"""Finding an exercise by its name, such as "recursion/count_moves"."""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ..util.wording import brief, listed
from . import exercises
from .verdict import NOT_DONE, Feedback, judged

Check = Callable[..., str | None]


def checks_of(lesson: str) -> dict[str, Check]:
    """A lesson's module has a function `check_<name>` for each exercise."""
    lessons = [module.name for module in pkgutil.iter_modules(exercises.__path__)]
    if lesson not in lessons:
        raise ValueError(f"there is no lesson {brief(lesson)}: choose {listed(lessons)}")
    members = vars(import_module(f"{exercises.__name__}.{lesson}"))
    return {
        name.removeprefix("check_"): check
        for name, check in members.items()
        if name.startswith("check_")
    }


def check_answer(exercise: str, *answers: Any) -> Feedback:
    """Check an exercise of the lessons: `check_answer("recursion/count_moves", count_moves)`.

    The result is true if the answer is right, and otherwise says what is wrong. A mistake in
    the answer never raises, so Run All goes on, and an endless loop is stopped.
    """
    if not isinstance(exercise, str) or not answers:
        raise TypeError(
            "give the exercise's name in quotes and then your answer, as in "
            'check_answer("recursion/count_moves", count_moves)'
        )
    lesson, _, name = exercise.partition("/")
    checks = checks_of(lesson)
    if name not in checks:
        raise ValueError(f"{lesson} has no exercise {brief(name)}: choose {listed(checks)}")
    if any(answer is ... for answer in answers):
        return NOT_DONE
    return judged(lambda: checks[name](*answers))
