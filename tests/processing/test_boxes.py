import numpy as np
import pytest

from processing_uihawk import Box, InputError


@pytest.mark.parametrize(
    "value", ["1,2,30,40", "[1, 2, 30, 40]", "(1 2 30 40)", "1，2，30，40", np.array([1, 2, 30, 40])]
)
def test_a_box_is_read_as_people_type_it(value):
    assert str(Box.parse(value)) == "[1, 2, 30, 40]"


@pytest.mark.parametrize("value", ["", "1,2,,3,4", "a,b,c,d", None, 4, [1, 2, 3, float("inf")]])
def test_anything_else_is_refused(value):
    with pytest.raises(InputError, match="4 numbers"):
        Box.parse(value)


def test_geometry():
    box = Box(0, 0, 10, 20)
    assert box.center == (5, 10)
    assert box.contains((10, 20))
    assert not box.contains((11, 20))
    assert box.iou(Box(5, 0, 15, 20)) == pytest.approx(1 / 3)
    assert box.iou(Box(20, 30, 30, 40)) == 0
