"""A picture that is passed where the sliding puzzle's size belongs."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ipypuzzles import Sliding


@pytest.mark.parametrize(
    "picture", ["photo.jpg", Path("cat.PNG"), np.zeros((9, 9, 3)), Image.new("RGB", (9, 9))]
)
def test_the_error_advises_picture(picture):
    with pytest.raises(ValueError, match=r"write Sliding\(picture="):
        Sliding(picture)


def test_for_a_board_it_advises_board():
    with pytest.raises(ValueError, match="write board="):
        Sliding("123/405/678")
