import numpy as np
import pytest

from ipypuzzles import arena


def wells(final):
    return final.get_state("_snapshot")["_snapshot"]["wells"]


@pytest.mark.parametrize("rules", ["research", "classic", "modern"])
def test_each_well_shows_its_own_replay_piece_for_piece(rules):
    result = arena({"a": "random", "b": "dt10"}, 2, rules=rules, seed=0, max_pieces=70)
    final = result.replay(["a", "b"], 1)
    assert final.length == 70 > result.pieces["a"][1]
    for index, name in enumerate("ab"):
        game = result.replay(name, 1)
        game.cursor = game.length
        drops = [cursor for cursor, move in enumerate(game.moves) if move == "drop"]
        for pieces in range(len(drops) - 1, -1, -3):
            final.cursor, game.cursor = pieces, drops[pieces - 1] + 1 if pieces else 0
            shown, own = wells(final)[index], game.get_state("_snapshot")["_snapshot"]
            assert (shown["rows"], final.lines[name]) == (own["rows"], game.lines)
            game.cursor = drops[pieces]
            assert np.array_equal(np.array(shown["aim"])[:, 1], game.piece.cells[:, 1])
    final.step(99)
    assert final.lines == {name: lines[1] for name, lines in result.lines.items()}
    assert [well["out"] for well in wells(final)] == [
        f"Out after {result.pieces['a'][1]} pieces",
        "",
    ]


def test_a_final_needs_bots_that_played():
    result = arena({"a": "random", "b": lambda state: None}, 1, seed=0)
    assert "returned None" in wells(result.replay(("a", "b")))[1]["reason"]
    for names, words in (([], "2 to 6"), (["a"] * 7, "2 to 6"), (["a", "c"], "'c' has no")):
        with pytest.raises(ValueError, match=words):
            result.replay(names)
