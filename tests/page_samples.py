"""Widgets that the tests of `to_html` record."""

from programs import bfs

from ipypuzzles import Sliding, arena


def solved(game, **options):
    game.solve(**options)
    return game


def watched_search():
    game = Sliding(board="123/405/786")
    return game.watch(bfs, game.state)


def final():
    result = arena({"Ada": "dt10", "Bo": "random"}, 1, rules="classic", seed=0, max_pieces=20)
    return result.replay(["Ada", "Bo"])
