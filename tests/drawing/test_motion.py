import pytest

from game.drawing.motion import ease_in_out, ease_out, overshoot


@pytest.mark.parametrize(
    ("curve", "quarters"),
    [
        (ease_out, [0.5781, 0.875, 0.9844]),
        (ease_in_out, [0.125, 0.5, 0.875]),
        (overshoot, [0.8174, 1.0877, 1.0641]),
    ],
)
def test_easing_curves_keep_their_shape_and_rest_at_both_ends(curve, quarters):
    assert [curve(age, 4) for age in range(-1, 6)] == pytest.approx([0, 0, *quarters, 1, 1], abs=1e-4)
