import pytest

from game.text.messages import msg
from game.ui.toasts import Toasts


@pytest.mark.parametrize(("shown", "stays"), [("Oui", False), ("Une longue phrase. " * 5, True)])
def test_a_toast_is_timed_by_its_translation(shown, stays):
    toasts = Toasts(lambda message: shown)
    toasts.add(msg("Done"))
    toasts.update(3)
    assert bool(toasts.waiting) is stays
