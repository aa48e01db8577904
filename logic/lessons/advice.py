"""What Python's own messages mean, where a beginner cannot tell."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from .verdict import Wrong

ADVICE = {
    "'NoneType'": "Something there is None. That is what `append` gives, and so does a function "
    "that reaches no `return` of a value.",
    "method' object is not": "A method needs brackets after its name, to call it.",
    "'bool' object is not callable": "That is True or False already: write no brackets after it.",
    "'tuple' object is not callable": "That is a value already: write no round brackets after it.",
    "'int' object is not callable": "Python takes a number before a bracket for a call. Is a `*` "
    "missing, or has a variable taken a function's name?",
    "'numpy.ndarray' object is not callable": "An array's indices go in square brackets.",
    "truth value of an array": "`if`, `not`, `and` and `or` need one True or False, but that is "
    "a whole array. For masks there are `~`, `&` and `|`.",
    "unary ~: 'list'": "`~` turns over an array, but that is a list. Put `np.array(…)` round it.",
    "vstack() takes 1": "`np.vstack` takes one list of arrays: `np.vstack([top, bottom])`.",
    "'set' object has no attribute 'append'": "A set has `add` where a list has `append`.",
    "deque.pop() takes no": "A deque's first item is taken with `popleft()`.",
    "must derive from BaseException": "To hand back a result, write `return` in place of `raise`.",
    "is not defined": "Is it spelt as where it was made, and has that cell been run?",
    "cannot access local variable": "The function sets that name somewhere, so it must set it "
    "before it reads it. If it is also the name of a function, call your variable something else.",
}


@contextmanager
def advising(advice: Mapping[str, str]) -> Iterator[None]:
    """Say what Python's errors mean in this exercise. See `Wrong.advised`."""
    try:
        yield
    except Wrong as wrong:
        raise wrong.advised(advice) from None
